import type { ReactElement } from 'react';
import type { HostileTemplate, Hostility, TemplateChanges } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { countOf, formatCount } from '../../../common/wording';
import { Checkbox } from '../../controls/inputs';
import { setParams, useRoute } from '../../routing/router';
import { factionsHref, type PageProps } from '../faction-links';
import { jumpHref } from '../matrix/matrix-params';
import { LongTable } from '../parts/long-table';
import { CharacterSelect, useCharacter } from '../parts/player-choice';
import { CopyIds, TemplateIds, TemplateLink } from '../parts/template-link';

const LISTS: readonly { readonly value: string; readonly name: keyof Hostility; readonly label: string }[] = [
  { value: 'still', name: 'still', label: 'Still hostile' },
  { value: 'newly', name: 'newly', label: 'Newly hostile' },
  { value: 'no-longer', name: 'noLonger', label: 'No longer hostile' },
];

function sidedNote(rows: readonly HostileTemplate[]): string {
  const sided = rows.filter(({ attacksEveryRace }) => !attacksEveryRace).length;
  if (sided === 0) return 'All of them attack every playable race, as monsters do: none takes a side.';
  return sided === rows.length
    ? 'All of them spare some other race.'
    : `The first ${formatCount(sided)} spare some other race. The rest attack every race, as monsters do.`;
}

function ChangedTemplates({
  changes: { changed, added, removed },
}: {
  changes: TemplateChanges;
}): ReactElement {
  return (
    <div className="panel-section">
      <p>
        <strong>{countOf(changed, 'changed template')}</strong> against the baseline.
      </p>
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
    </div>
  );
}

/** Who is still hostile to a race's players, which a matrix of changes cannot show. It starts on the Horde. */
export function ChangesPanel({ overview, rules }: PageProps): ReactElement {
  const { params } = useRoute();
  const { audiences } = overview;
  const { race, playerClass } = useCharacter(overview, audiences.horde?.id);
  const countsReputation = params['reputation'] === 'yes';
  const { data, failure } = useQuery('factions.changes', {
    rules,
    race: race?.id,
    playerClass: playerClass?.id,
    countsReputation,
  });
  const list = LISTS.find(({ value }) => value === params['list']) ?? LISTS[0];
  const rows = (list && data?.hostility[list.name]) ?? [];
  const sides = { [audiences.alliance?.id ?? -1]: 'Alliance', [audiences.horde?.id ?? -1]: 'Horde' };
  const races = overview.races.map((choice) =>
    sides[choice.template] ? { ...choice, name: `${sides[choice.template]}: ${choice.name}` } : choice,
  );
  const explanationOf = ({ template: { key } }: HostileTemplate): string =>
    countsReputation
      ? factionsHref(['player'], { race: String(race?.id), a: key })
      : jumpHref({ a: key, b: String(race?.template) });

  return (
    <section className="side-panel faction-panel" aria-label="Changes">
      {failure && <p className="panel-section">{failure.message}</p>}
      {data && <ChangedTemplates changes={data.templates} />}
      <div className="panel-section">
        <h2>Who is hostile to players after the change?</h2>
        <div className="inline-group">
          <CharacterSelect label="Toward" param="race" choices={races} chosen={race} />
          {race && <span className="dim small">template {race.template}</span>}
        </div>
        <div className="inline-group">
          <Checkbox
            checked={countsReputation}
            onChange={(isOn) => setParams({ reputation: isOn ? 'yes' : undefined }, 'push')}
          >
            Count a new character’s reputation
          </Checkbox>
          {countsReputation && (
            <CharacterSelect label="Class" param="class" choices={overview.classes} chosen={playerClass} />
          )}
        </div>
        <div className="list-choices">
          {LISTS.map((entry) => (
            <button
              key={entry.value}
              type="button"
              className="button"
              aria-pressed={entry === list}
              onClick={() => setParams({ list: entry.value })}
            >
              <strong>{data ? formatCount(data.hostility[entry.name].length) : '…'}</strong> {entry.label}
            </button>
          ))}
        </div>
        {rows[0]?.after.reaction === 'hostile' && <p className="muted small">{sidedNote(rows)}</p>}
      </div>
      <LongTable
        label={list?.label ?? ''}
        rows={rows}
        empty={data ? 'Nobody.' : ''}
        columns={[
          {
            title: 'Who',
            width: 'minmax(0, 6fr)',
            render: (row) => <TemplateLink template={row.template} to={explanationOf(row)} />,
          },
          {
            title: 'Why',
            width: 'minmax(0, 5fr)',
            render: ({ after }) => (
              <span className="truncate muted small" data-tip={`Now ${after.reaction}. ${after.reason}`}>
                {after.reason}
              </span>
            ),
          },
        ]}
      />
      <div className="panel-actions">
        <CopyIds templates={rows.map(({ template }) => template)} />
      </div>
    </section>
  );
}
