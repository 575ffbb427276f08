import type { ReactElement } from 'react';
import type { Before, Result, TemplateRef } from '../../worker/contract';
import { countOf, formatCount } from '../../common/wording';
import { integerParam, rowHref, tableHref } from '../routing/route';
import { useQuery } from '../work/use-query';
import { useTableSummary } from '../work/workspace-store';
import './server.css';

type Creature = NonNullable<Result<'creatures.one'>>;
type CreatureList = NonNullable<Result<'creatures.withTemplates'>>;

const CREATURES = 'world.creature_template';
const LISTED = 30;

export function useHasCreatures(): boolean {
  return useTableSummary(CREATURES) !== undefined;
}

function CreatureName({
  creature: { link, name, entry, peacefulFlags },
}: {
  creature: Creature;
}): ReactElement {
  return (
    <>
      <a href={rowHref(link)}>
        {name} <span className="muted">creature {entry}</span>
      </a>{' '}
      {peacefulFlags.map((flag) => (
        <span key={flag} className="tag warning">
          {flag}
        </span>
      ))}
    </>
  );
}

function CountLink({ list: { count, filter } }: { list: CreatureList }): ReactElement {
  const text = countOf(count, 'creature');
  return count > 0 ? <a href={tableHref(CREATURES, { q: filter })}>{text}</a> : <>{text}</>;
}

/** The creature that was picked for a template, with what keeps it from fighting; or else how many have the template. */
export function TemplateCreatures({
  template: { id },
  entry,
}: {
  template: TemplateRef;
  entry?: string;
}): ReactElement | null {
  const hasCreatures = useHasCreatures();
  const wanted = integerParam(entry);
  const picked = useQuery(
    'creatures.one',
    hasCreatures && wanted !== undefined ? { entry: wanted, template: id } : undefined,
  ).data;
  const list = useQuery(
    'creatures.withTemplates',
    hasCreatures ? { templates: [id], limit: 0 } : undefined,
  ).data;
  if (!hasCreatures || !list) return null;
  if (!picked || picked.entry !== wanted) {
    return (
      <p className="small muted">
        Template {id}: <CountLink list={list} />
      </p>
    );
  }
  return (
    <div className="small">
      <p className="inline-group">
        <CreatureName creature={picked} />
      </p>
      <p className="muted">
        It has template {id}, among <CountLink list={list} />.{' '}
        {picked.peacefulFlags.length > 0
          ? 'These flags can prevent a fight that its faction would start.'
          : 'None of its flags prevents a fight.'}
      </p>
    </div>
  );
}

export function CreaturesCard({ template: { id } }: { template: TemplateRef }): ReactElement | null {
  const hasCreatures = useHasCreatures();
  const list = useQuery(
    'creatures.withTemplates',
    hasCreatures ? { templates: [id], limit: LISTED } : undefined,
  ).data;
  if (!hasCreatures || !list) return null;
  const { count, creatures } = list;
  return (
    <section className="card profile-wide" aria-label="Creatures">
      <div className="card-header">
        <h3 className="spacer">Creatures with this template</h3>
        <CountLink list={list} />
      </div>
      {count > 0 && (
        <ul className="card-row creature-list">
          {creatures.map((creature) => (
            <li key={creature.entry}>
              <CreatureName creature={creature} />
            </li>
          ))}
          {count > creatures.length && (
            <li className="muted">and {formatCount(count - creatures.length)} more</li>
          )}
        </ul>
      )}
    </section>
  );
}

export function AffectedCreatures({ before }: { before: Before }): ReactElement | null {
  const hasCreatures = useHasCreatures();
  const list = useQuery('creatures.affected', hasCreatures ? { before } : undefined).data;
  if (!hasCreatures || !list) return null;
  return (
    <p>
      This affects <CountLink list={list} />, whose template is changed or gone.
    </p>
  );
}
