import type { ReactElement } from 'react';
import type {
  Before,
  HostileTemplate,
  Hostility,
  PlayerSide,
  Result,
  SidedRace,
} from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { countOf, formatCount } from '../../../common/wording';
import { Checkbox, Select } from '../../controls/inputs';
import { integerParam } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { AffectedCreatures } from '../../server/creatures';
import { BEFORE_NAMES, useBefore } from '../before';
import { oneOf, stanceHref, type PageProps } from '../faction-links';
import { jumpHref } from '../matrix/matrix-params';
import { LongTable, type LongColumn } from '../parts/long-table';
import { distinctName } from '../parts/player-choice';
import { TemplateFilter, useFiltered, useSearchFilter } from '../parts/template-filter';
import { CopyIds, FactionLink, TemplateIds, TemplateLink } from '../parts/template-link';

const LISTS: readonly { readonly value: string; readonly name: keyof Hostility; readonly label: string }[] = [
  { value: 'still', name: 'still', label: 'Still hostile' },
  { value: 'newly', name: 'newly', label: 'Newly hostile' },
  { value: 'no-longer', name: 'noLonger', label: 'No longer hostile' },
];

function sidedNote(rows: readonly HostileTemplate[]): string {
  const sided = rows.filter(({ attacksEveryRace }) => !attacksEveryRace).length;
  if (sided === 0) return 'All of them attack every playable race: none takes a side.';
  return sided === rows.length
    ? 'All of them spare some other race.'
    : `The first ${formatCount(sided)} spare some other race. The rest attack every race: by reputation first, then as monsters do.`;
}

function Summary({ changes, before }: { changes: Result<'factions.changes'>; before: Before }): ReactElement {
  const { changed, added, removed } = changes.templates;
  const { standings } = changes;
  const { choices } = useBefore();
  return (
    <div className="panel-section">
      <p>
        <strong>{countOf(changed, 'changed template')}</strong> against {BEFORE_NAMES[before]}.
      </p>
      <AffectedCreatures before={before} />
      {choices.length > 1 && (
        <Select
          label="Compare with"
          value={before}
          options={choices.map((value) => ({ value, label: BEFORE_NAMES[value] }))}
          onChange={(value) => setParams({ before: value }, 'push')}
        />
      )}
      {added.length > 0 && (
        <p className="small">
          Added, so not in this matrix: <TemplateIds templates={added} />
        </p>
      )}
      {removed.length > 0 && (
        <p className="small">
          Removed: <TemplateIds templates={removed} />
        </p>
      )}
      {standings.length > 0 && (
        <details open={changed === 0}>
          <summary>
            <strong>{countOf(standings.length, 'faction')}</strong> with another starting reputation
          </summary>
          <ul className="folded-list small">
            {standings.map(({ faction, changes: texts }) => (
              <li key={faction.id}>
                <FactionLink faction={faction} /> <span className="muted">· {texts.join('. ')}.</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

const SIDE_NAMES: Readonly<Record<PlayerSide, string>> = { horde: 'Horde', alliance: 'Alliance' };
const EVERYONE = 'all';

/** Each side that has races, everyone, and then each race by its ID. The first is the default. */
function audiencesOf(races: readonly SidedRace[]): { value: string; label: string }[] {
  const sides = Object.entries(SIDE_NAMES).filter(([value]) => races.some(({ side }) => side === value));
  return [
    ...sides.map(([value, name]) => ({ value, label: `The whole ${name}` })),
    { value: EVERYONE, label: 'Every race' },
    ...races.map((race) => ({
      value: String(race.id),
      label: `${race.side ? `${SIDE_NAMES[race.side]}: ` : ''}${distinctName(races, race)}`,
    })),
  ];
}

function explanationHref({ template, example, isByReputation }: HostileTemplate): string {
  return isByReputation ? stanceHref(template, example) : jumpHref({ a: template.key, b: example.template });
}

const COLUMNS: readonly LongColumn<HostileTemplate>[] = [
  {
    title: 'Who',
    width: 'minmax(0, 6fr)',
    render: (row) => <TemplateLink template={row.template} to={explanationHref(row)} />,
  },
  {
    title: 'Why',
    width: 'minmax(0, 5fr)',
    render: ({ after, only }) => (
      <span
        className="truncate muted small"
        data-tip={`Now ${after.reaction}${only ? ` to ${only}` : ''}. ${after.reason}`}
      >
        {only && <strong>{only}: </strong>}
        {after.reason}
      </span>
    ),
  },
];

type HostileListProps = PageProps & { readonly before: Before; readonly races: readonly SidedRace[] };

function HostileList({ overview, rules, before, races }: HostileListProps): ReactElement {
  const { params } = useRoute();
  const audiences = audiencesOf(races);
  const values = audiences.map(({ value }) => value);
  const toward = oneOf(values, params['race']) ?? oneOf(values, params['side']) ?? values[0];
  const playerClass = overview.classes.find(({ id }) => id === integerParam(params['class']))?.id;
  const countsReputation = params['reputation'] !== 'no';
  const filter = useSearchFilter();
  const { data, failure } = useFiltered('factions.hostility', {
    rules,
    before,
    filter,
    side: oneOf(['horde', 'alliance'], toward),
    race: integerParam(toward),
    playerClass,
    countsReputation,
  });
  const list = LISTS.find(({ value }) => value === params['list']) ?? LISTS[0];
  const rows = (list && data?.[list.name]) ?? [];
  const chooseAudience = (value: string | undefined): void =>
    setParams(
      { race: undefined, side: undefined, [integerParam(value) === undefined ? 'side' : 'race']: value },
      'push',
    );

  return (
    <>
      <div className="panel-section">
        <h2>Who attacks new characters after the change?</h2>
        <div className="inline-group">
          <Select label="Toward" value={toward} options={audiences} onChange={chooseAudience} />
          {countsReputation && (
            <Select
              label="Class"
              value={playerClass}
              options={[
                { value: undefined, label: 'Any' },
                ...overview.classes.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              onChange={(id) => setParams({ class: id?.toString() }, 'push')}
            />
          )}
        </div>
        <Checkbox
          checked={countsReputation}
          onChange={(isOn) => setParams({ reputation: isOn ? undefined : 'no' }, 'push')}
        >
          Count a new character’s reputation
        </Checkbox>
        <div className="list-choices">
          {LISTS.map((entry) => (
            <button
              key={entry.value}
              type="button"
              className="button"
              aria-pressed={entry === list}
              onClick={() => setParams({ list: entry.value })}
            >
              <strong>{data ? formatCount(data[entry.name].length) : '…'}</strong> {entry.label}
            </button>
          ))}
        </div>
        <TemplateFilter label="Search the list" param="q" placeholder="Search: a name, an ID or a filter" />
        {failure && !failure.mistake && <p>{failure.message}</p>}
        {rows[0]?.after.reaction === 'hostile' && <p className="muted small">{sidedNote(rows)}</p>}
      </div>
      <LongTable
        label={list?.label ?? ''}
        rows={rows}
        empty={data ? `Nobody${filter && ' who matches the search'}.` : ''}
        columns={COLUMNS}
      />
      <div className="panel-actions">
        <CopyIds templates={rows.map(({ template }) => template)} />
      </div>
    </>
  );
}

/** What a matrix of changes cannot show: reputation, and who is still hostile to players. */
export function ChangesPanel(props: PageProps & { readonly before: Before }): ReactElement {
  const { rules, before } = props;
  const { data, failure } = useQuery('factions.changes', { rules, before });
  return (
    <section className="side-panel faction-panel changes-panel" aria-label="Changes">
      {failure && <p className="panel-section">{failure.message}</p>}
      {data && <Summary changes={data} before={before} />}
      {data && <HostileList {...props} races={data.races} />}
    </section>
  );
}
