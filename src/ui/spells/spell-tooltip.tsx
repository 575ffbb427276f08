import type { ReactElement, ReactNode } from 'react';
import { nameSome } from '../../common/wording';
import type { CellPlace, RowLink, SpellTooltip, TextPart } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { Icon } from '../pictures/icon';
import { RowPreview } from '../record/row-preview';
import { addressParams, tableHref, type RouteParams } from '../routing/route';
import { useQuery } from '../work/use-query';
import './spells.css';

/** A spell's picture, or its initials where there is none. */
export function SpellIcon({ name, path }: { name: string; path: string }): ReactElement {
  const initials = name.match(/(?<![\p{L}'’])\p{Lu}/gu)?.slice(0, 2) ?? [name.charAt(0)];
  return (
    <span className="spell-icon" aria-hidden data-initials={initials.join('')}>
      {path && <Icon of={{ path }} size={40} />}
    </span>
  );
}

/** Where a number leads. Undefined where nothing can be clicked. */
type CellHref = ((place: CellPlace) => string) | undefined;

export function cellHref({ link, column }: CellPlace, kept: RouteParams = {}): string {
  return tableHref(link.table, { ...kept, ...addressParams(link.address), field: column });
}

function tipOf({ kind, written, source }: TextPart): string | undefined {
  if (kind === 'unresolved') return 'This cannot be resolved, so it stays as written.';
  if (!source) return kind === 'player' ? `${written} depends on the player.` : undefined;
  const { link, column } = source;
  const cell = `${link.table} ${'id' in link.address ? link.address.id : `row ${link.address.row}`}, ${column}`;
  return written ? `${written}\nfrom ${cell}` : cell;
}

export function TextLine({ parts, hrefOf }: { parts: readonly TextPart[]; hrefOf: CellHref }): ReactNode {
  return parts.map((part, place) => {
    const { text, kind, source, rgb } = part;
    const href = source && hrefOf?.(source);
    const Tag = href ? 'a' : 'span';
    return (
      <Tag
        key={place}
        className={kind && `part-${kind}`}
        href={href}
        style={{ color: rgb && `#${rgb}` }}
        data-tip={tipOf(part)}
      >
        {text}
      </Tag>
    );
  });
}

export function LackingTables({
  tables,
  purpose,
}: {
  tables: readonly string[];
  purpose: string;
}): ReactNode {
  return (
    tables.length > 0 && (
      <p className="muted small">
        Drop{' '}
        {nameSome(
          tables.map((table) => `${table}.dbc`),
          6,
        )}{' '}
        {purpose}.
      </p>
    )
  );
}

/** The tooltip as a player sees it. */
export function TooltipCard({ tooltip, hrefOf }: { tooltip: SpellTooltip; hrefOf?: CellHref }): ReactElement {
  const { name, rank, icon, cost, range, castTime, cooldown, description, aura } = tooltip;
  const line = (parts: readonly TextPart[]): ReactElement => <TextLine parts={parts} hrefOf={hrefOf} />;
  const pair = (left: readonly TextPart[], right: readonly TextPart[]): ReactNode =>
    left.length + right.length > 0 && (
      <p className="spell-pair">
        {left.length > 0 && <span>{line(left)}</span>} <span>{line(right)}</span>
      </p>
    );
  return (
    <div className="spell-card">
      <div className="spell-heading">
        <SpellIcon name={name} path={icon} />
        <b>{cellContent({ kind: 'text', stored: name })}</b> <span>{rank}</span>
      </div>
      {pair(cost, range)}
      {pair(castTime, cooldown)}
      {description.length > 0 && <p className="spell-text">{line(description)}</p>}
      {aura.length > 0 && (
        <p className="spell-aura">
          <span>Aura</span> {line(aura)}
        </p>
      )}
    </div>
  );
}

/** What a link to a spell shows while it is pointed at. */
export function SpellPreview({ link }: { link: RowLink }): ReactNode {
  const { data, failure } = useQuery('spells.tooltip', { address: link.address });
  if (data === null || failure) return <RowPreview link={link} />;
  return (
    data && (
      <>
        <TooltipCard tooltip={data} />
        <LackingTables tables={data.lacking} purpose="to fill in the rest" />
      </>
    )
  );
}
