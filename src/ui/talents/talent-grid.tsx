import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { countOf, joinPresent } from '../../common/wording';
import type { ShownTalent, ShownTree } from '../../worker/contract';
import { tableHref } from '../routing/route';
import { setParams } from '../routing/router';
import { SpellIcon } from '../spells/spell-tooltip';
import { moveTalent, talentsAt, type Cell } from './talent-edits';

// A cell's size in pixels, and where its icon lies in it. talents.css has the same.
const WIDTH = 116;
const HEIGHT = 92;
const ICON_MIDDLE = 28;
const ICON_REACH = 25;
const NAME_END = 82;

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: { tier: -1, column: 0 },
  ArrowDown: { tier: 1, column: 0 },
  ArrowLeft: { tier: 0, column: -1 },
  ArrowRight: { tier: 0, column: 1 },
};

export function chooseTalent({ id }: ShownTalent): void {
  setParams({ id: String(id), rank: undefined });
}

/** Sideways first, then up or down, as the game draws it. */
function arrowPath(from: Cell, to: Cell): string {
  const x = ({ column }: Cell): number => (column + 0.5) * WIDTH;
  const y = ({ tier }: Cell): number => tier * HEIGHT + ICON_MIDDLE;
  const side = Math.sign(to.column - from.column) * ICON_REACH;
  const end = y(to) - Math.sign(to.tier - from.tier) * ICON_REACH;
  if (side === 0) return `M${x(from)} ${from.tier * HEIGHT + NAME_END}V${end}`;
  return `M${x(from) + side} ${y(from)}${from.tier === to.tier ? `H${x(to) - side}` : `H${x(to)}V${end}`}`;
}

function Arrows({ talents }: { talents: readonly ShownTalent[] }): ReactElement {
  return (
    <svg className="talent-arrows" aria-hidden>
      <marker
        id="talent-arrow"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8z" />
      </marker>
      {talents.map((talent) => {
        const needed = talents.find(({ id }) => id === talent.needs?.id);
        return (
          needed && (
            <path key={talent.handle} className={talent.fault && 'broken'} d={arrowPath(needed, talent)} />
          )
        );
      })}
    </svg>
  );
}

/** The nearest of these in a direction, straight ahead if there is one. */
function nearest<Found extends Cell>(cells: readonly Found[], from: Cell, step: Cell): Found | undefined {
  const ahead = (to: Cell): number =>
    (to.tier - from.tier) * step.tier + (to.column - from.column) * step.column;
  const aside = (to: Cell): number => Math.abs(step.tier ? to.column - from.column : to.tier - from.tier);
  const distance = (to: Cell): number =>
    step.tier ? ahead(to) * 100 + aside(to) : aside(to) * 100 + ahead(to);
  return cells.filter((to) => ahead(to) > 0).toSorted((a, b) => distance(a) - distance(b))[0];
}

interface TalentGridProps {
  readonly tree: ShownTree;
  readonly chosen: ShownTalent | undefined;
  readonly isEditing: boolean;
}

export function TalentGrid({ tree, chosen, isEditing }: TalentGridProps): ReactElement {
  const [dragged, setDragged] = useState<ShownTalent>();
  const grid = useRef<HTMLDivElement>(null);
  // Where the keys are taking the focus.
  const heading = useRef<Cell>(undefined);
  const talents = tree.talents.filter(({ isOutside }) => !isOutside);
  // While editing there is room for one more tier.
  const tiers = Array.from({ length: tree.tierCount + Number(isEditing) }, (_, tier) => tier);
  const cells = tiers.flatMap((tier) =>
    Array.from({ length: tree.columnCount }, (_, column) => ({ tier, column })),
  );

  // A talent that has moved is a new element.
  useEffect(() => {
    const element = grid.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (heading.current) element?.focus();
    element?.scrollIntoView({ block: 'nearest' });
    if (heading.current?.tier === chosen?.tier && heading.current?.column === chosen?.column)
      heading.current = undefined;
  }, [chosen?.handle, chosen?.tier, chosen?.column]);

  function onKeyDown(event: KeyboardEvent, talent: ShownTalent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey && isEditing) {
      const inLine = cells.filter((cell) =>
        step.tier ? cell.column === talent.column : cell.tier === talent.tier,
      );
      const free = nearest(
        inLine.filter((cell) => talentsAt(tree, cell).length === 0),
        talent,
        step,
      );
      heading.current = free;
      chooseTalent(talent);
      if (free) void moveTalent(tree, talent, free);
      return;
    }
    // Pets' talents may share a cell, and sideways steps go through each of them.
    const beside = step.column ? talents[talents.indexOf(talent) + step.column] : undefined;
    const next = beside?.tier === talent.tier ? beside : nearest(talents, talent, step);
    heading.current = next;
    if (next) chooseTalent(next);
  }

  function talentButton(talent: ShownTalent): ReactElement {
    const { handle, name, icon, ranks, tier, column, fault } = talent;
    const place = `tier ${tier}, column ${column}`;
    // The panel has the chosen talent's tooltip, which a second one would cover.
    const hasPreview = talent !== chosen && !tree.lacking.includes('Spell');
    return (
      <button
        key={handle}
        type="button"
        className={fault ? 'talent broken' : 'talent'}
        aria-label={joinPresent(
          ', ',
          name,
          countOf(ranks.length, 'rank'),
          place,
          fault && 'broken prerequisite',
        )}
        aria-current={talent === chosen}
        tabIndex={talent === (chosen && !chosen.isOutside ? chosen : talents[0]) ? 0 : -1}
        data-preview={hasPreview ? tableHref('Spell', { id: String(ranks[0] ?? 0) }) : undefined}
        draggable={isEditing}
        onClick={() => chooseTalent(talent)}
        onKeyDown={(event) => onKeyDown(event, talent)}
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData('text/plain', name);
          setDragged(talent);
        }}
        onDragEnd={() => setDragged(undefined)}
      >
        <span className="talent-face">
          <SpellIcon name={name} path={icon} />
          <span className="talent-ranks">{ranks.length}</span>
          {fault && <TriangleAlert />}
        </span>
        <span className="talent-name">{name}</span>
      </button>
    );
  }

  return (
    <div className="talent-tree">
      <ol className="talent-tiers muted small" aria-label="Points needed for each tier">
        {tiers.map((tier) => (
          <li key={tier}>{tier * (tree.tab?.pointsPerTier ?? 0)} pts</li>
        ))}
      </ol>
      <div
        ref={grid}
        role="group"
        aria-label="Talent tree"
        className={isEditing ? 'talent-grid editing' : 'talent-grid'}
        style={{ gridTemplateColumns: `repeat(${tree.columnCount}, ${WIDTH}px)` }}
      >
        <Arrows talents={talents} />
        {cells.map((cell) => (
          <div
            key={`${cell.tier} ${cell.column}`}
            className="talent-cell"
            data-cell={`${cell.tier},${cell.column}`}
            onDragOver={(event) => dragged && event.preventDefault()}
            onDrop={(event) => {
              if (!dragged) return;
              event.preventDefault();
              setDragged(undefined);
              chooseTalent(dragged);
              void moveTalent(tree, dragged, cell);
            }}
          >
            {talentsAt(tree, cell).map(talentButton)}
          </div>
        ))}
      </div>
    </div>
  );
}
