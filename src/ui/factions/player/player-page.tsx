import { UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameContains } from '../../../common/names';
import type {
  FactionStanding,
  PlayerParams,
  Reaction,
  Standing,
  TemplateStance,
} from '../../../worker/contract';
import { EmptyState, QueryFallback } from '../../controls/empty-state';
import { countOf, formatCount } from '../../../common/wording';
import { Select } from '../../controls/inputs';
import { href } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import type { PageProps } from '../faction-links';
import { LongTable, type LongColumn } from '../parts/long-table';
import { CharacterSelect, useCharacter } from '../parts/player-choice';
import { ReactionBadge } from '../parts/reaction-badge';
import { TemplateSearch, useFiltered, useSearchFilter } from '../parts/template-filter';
import { FactionLink, TemplateLink } from '../parts/template-link';
import { TemplatePicker } from '../parts/template-picker';
import { useHasCreatures } from '../../server/creatures';
import { StancePanel } from './stance-panel';

function slotText({ slot }: Standing): string {
  return slot === undefined ? 'no slot fits' : `slot ${slot}`;
}

/** Rank and slot, for any row that may have a standing. */
function standingColumns<Row>(standingOf: (row: Row) => Standing | undefined): LongColumn<Row>[] {
  return [
    {
      title: 'Rank',
      width: '176px',
      render(row) {
        const standing = standingOf(row);
        if (!standing) return <span className="dim small">no reputation</span>;
        return (
          <>
            {standing.rank} <span className="dim small">{formatCount(standing.value)}</span>{' '}
            {standing.isAtWar && <span className="tag">at war</span>}
          </>
        );
      },
    },
    {
      title: 'From',
      width: '84px',
      render(row) {
        const standing = standingOf(row);
        return standing && <span className="muted small">{slotText(standing)}</span>;
      },
    },
  ];
}

const REACTIONS: readonly Reaction[] = ['hostile', 'neutral', 'friendly'];

const SHOWN: readonly { value?: string; label: string; passes: (stance: TemplateStance) => boolean }[] = [
  { label: 'All templates', passes: () => true },
  ...REACTIONS.map((value) => ({
    value,
    label: `Only ${value}`,
    passes: ({ reaction }: TemplateStance) => reaction === value,
  })),
  {
    value: 'overridden',
    label: 'Reputation overrides',
    passes: ({ reaction, byRule }) => reaction !== byRule.reaction,
  },
];
const STANDINGS = { value: 'standings', label: 'Standing by faction' } as const;

const REACTION_COLUMN: LongColumn<{ reaction: Reaction }> = {
  title: 'Reaction',
  width: '96px',
  render: ({ reaction }) => <ReactionBadge reaction={reaction} />,
};

function Tally({ rows, noun }: { rows: readonly { reaction: Reaction }[]; noun: string }): ReactElement {
  const counts = REACTIONS.map(
    (wanted) => `${formatCount(rows.filter(({ reaction }) => reaction === wanted).length)} ${wanted}`,
  );
  return (
    <div className="view-footer">
      <span role="status">
        {countOf(rows.length, noun)}: {counts.join(', ')}
      </span>
    </div>
  );
}

function Stances({ player }: { player: PlayerParams }): ReactElement {
  const { path, params } = useRoute();
  const query = useFiltered('factions.stances', { ...player, filter: useSearchFilter() });
  if (!query.data) return <QueryFallback query={query} subject="the reactions" />;
  const shown = SHOWN.find(({ value }) => value === params['show']);
  const rows = shown ? query.data.filter(shown.passes) : query.data;
  const columns: LongColumn<TemplateStance>[] = [
    {
      title: 'Who',
      width: 'minmax(200px, 3fr)',
      render: ({ template }) => (
        <TemplateLink template={template} to={href(path, { ...params, a: template.key })} />
      ),
    },
    REACTION_COLUMN,
    ...standingColumns<TemplateStance>(({ standing }) => standing),
    {
      title: 'By rule alone',
      width: 'minmax(100px, 4fr)',
      render: ({ byRule }) => (
        <span className="truncate small">
          {byRule.reaction} <span className="dim">· {byRule.reason}</span>
        </span>
      ),
    },
  ];
  return (
    <>
      <LongTable
        label="Templates"
        rows={rows}
        columns={columns}
        isCurrent={({ template }) => template.key === params['a']}
        empty="No template matches."
      />
      <Tally rows={rows} noun="template" />
    </>
  );
}

const STANDING_COLUMNS: readonly LongColumn<FactionStanding>[] = [
  { title: 'Who', width: 'minmax(200px, 3fr)', render: ({ faction }) => <FactionLink faction={faction} /> },
  REACTION_COLUMN,
  ...standingColumns<FactionStanding>((standing) => standing),
  {
    title: 'Flags',
    width: 'minmax(100px, 4fr)',
    render: ({ flags }) => <span className="truncate muted small">{flags.join(', ')}</span>,
  },
];

function Standings({ player }: { player: PlayerParams }): ReactElement {
  const search = (useRoute().params['q'] ?? '').trim();
  const query = useFiltered('factions.standings', player);
  if (!query.data) return <QueryFallback query={query} subject="the standings" />;
  const rows = query.data.filter(
    ({ faction: { id, name } }) => String(id) === search || nameContains(name, search),
  );
  return (
    <>
      <LongTable
        label="Standings"
        rows={rows}
        columns={STANDING_COLUMNS}
        empty="No faction with reputation matches."
      />
      <Tally rows={rows} noun="faction" />
    </>
  );
}

/** How everyone treats a new character. */
export function PlayerPage({ overview, rules }: PageProps): ReactElement {
  const hasCreatures = useHasCreatures();
  const { a, q, show } = useRoute().params;
  const { race, playerClass } = useCharacter(overview);
  if (!race || !playerClass) {
    return (
      <EmptyState icon={UserX} title="There is no character to make">
        It takes a class, and a playable race whose template is in FactionTemplate. Open the ChrRaces and
        ChrClasses that go with it.
      </EmptyState>
    );
  }
  const player = { rules, race: race.id, playerClass: playerClass.id };
  const listsFactions = show === STANDINGS.value;
  return (
    <>
      <div className="toolbar">
        <CharacterSelect label="Race" param="race" choices={overview.races} chosen={race} />
        <CharacterSelect label="Class" param="class" choices={overview.classes} chosen={playerClass} />
        <Select
          label="Show"
          value={show}
          options={[...SHOWN, STANDINGS].map(({ value, label }) => ({ value, label }))}
          onChange={(value) => setParams({ show: value }, 'push')}
        />
        {listsFactions ? (
          <input
            className="input spacer"
            aria-label="Find a faction"
            placeholder="A name or Faction ID"
            value={q ?? ''}
            onChange={({ target }) => setParams({ q: target.value })}
          />
        ) : (
          <TemplateSearch />
        )}
        {hasCreatures && (
          <TemplatePicker
            label="Creature"
            placeholder="Pick a creature"
            onPick={({ key }, creature) => setParams({ a: key, ca: creature }, 'push')}
          />
        )}
      </div>
      <div className="view-split">
        <div className="view">
          {listsFactions ? <Standings player={player} /> : <Stances player={player} />}
        </div>
        {a && <StancePanel templateKey={a} player={player} character={`${race.name} ${playerClass.name}`} />}
      </div>
    </>
  );
}
