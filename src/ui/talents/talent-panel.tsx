import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../common/numbers';
import { countOf } from '../../common/wording';
import type { ShownTalent, ShownTree } from '../../worker/contract';
import { Select } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { RowEditor } from '../editing/row-editor';
import { integerParam, rowHref, tableHref } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { cellHref, LackingTables, TooltipCard } from '../spells/spell-tooltip';
import { useQuery } from '../work/use-query';
import { useTableSummary } from '../work/workspace-store';
import { setPrerequisite } from './talent-edits';
import '../record/record.css';

const RANK_COLUMNS = [0, 1, 2, 3, 4].map((rank) => `SpellRank_${rank}`);

interface TalentPanelProps {
  readonly tree: ShownTree;
  readonly talent: ShownTalent;
  readonly isEditing: boolean;
}

function RankTooltip({ id }: { id: number }): ReactNode {
  const hasSpells = useTableSummary('Spell') !== undefined;
  const { data } = useQuery('spells.tooltip', hasSpells ? { address: { id } } : undefined);
  if (!hasSpells) return <LackingTables tables={['Spell']} purpose={`to see spell ${id}`} />;
  if (data === null) return <p className="bad-cell">Spell has no row {id}, or its columns are not known.</p>;
  return (
    data && (
      <>
        <section aria-label="Tooltip">
          <TooltipCard tooltip={data} hrefOf={cellHref} />
        </section>
        <LackingTables tables={data.lacking} purpose="to fill in the rest" />
        <p>
          <a href={tableHref('Spell', { id: String(id) })}>Open spell {id}</a>
        </p>
      </>
    )
  );
}

function PrerequisitePicker({
  tree: { talents },
  talent,
}: Omit<TalentPanelProps, 'isEditing'>): ReactElement {
  const current = talent.needs?.id;
  const offered = talents.filter((other) => other !== talent && other.tier <= talent.tier);
  const isOffered = current === undefined || offered.some(({ id }) => id === current);
  const options = [
    { value: undefined, label: 'None' },
    ...(isOffered ? [] : [{ value: current, label: `Talent ${current} (broken)` }]),
    ...offered.map(({ id, name }) => ({ value: id, label: `${name} ${id}` })),
  ];
  return (
    <Select
      label="Prerequisite"
      value={current}
      options={options}
      onChange={(chosen) =>
        void setPrerequisite(
          talent,
          offered.find(({ id }) => id === chosen),
        )
      }
    />
  );
}

export function TalentPanel({ tree, talent, isEditing }: TalentPanelProps): ReactElement {
  const { id, link, name, tier, column, ranks, needs, fault } = talent;
  const rank = clamp(integerParam(useRoute().params['rank']) ?? 1, 1, ranks.length);
  const spellId = ranks[rank - 1];
  const needed = tree.talents.find((other) => other.id === needs?.id);
  const points = tier * (tree.tab?.pointsPerTier ?? 0);
  return (
    <section className="side-panel talent-panel" aria-label="Talent">
      <div className="record-header">
        <div className="record-title">
          <h2>{name}</h2>
          <p className="muted small">
            <a href={rowHref(link)}>Talent ID {id}</a> · tier {tier}, column {column}
          </p>
        </div>
      </div>
      <div className="record-sections">
        {fault && <NoticeBar severity="warning">{fault}</NoticeBar>}
        <div className="record-section">
          {ranks.length > 1 && (
            <div role="group" aria-label="Rank" className="inline-group">
              <span className="muted">Rank</span>
              {ranks.map((_, place) => (
                <button
                  key={place}
                  type="button"
                  className="button"
                  aria-pressed={place + 1 === rank}
                  onClick={() => setParams({ rank: String(place + 1) })}
                >
                  {place + 1}
                </button>
              ))}
            </div>
          )}
          {spellId === undefined ? (
            <p className="muted">It teaches no spell.</p>
          ) : (
            <RankTooltip id={spellId} />
          )}
          {points > 0 && (
            <p>
              Requires {countOf(points, 'point')} in {tree.tab?.name}.
            </p>
          )}
          {needs && needed && (
            <p>
              Requires {countOf(needs.points, 'point')} in {needed.name}.
            </p>
          )}
          {isEditing && <PrerequisitePicker tree={tree} talent={talent} />}
        </div>
        {isEditing && (
          <RowEditor link={link} columns={['TierID', 'ColumnIndex', 'PrereqRank_0', ...RANK_COLUMNS]} />
        )}
      </div>
    </section>
  );
}
