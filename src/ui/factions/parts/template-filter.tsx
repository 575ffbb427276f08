import type { ReactElement } from 'react';
import { countOf } from '../../../common/wording';
import type { Failure, FilterReading, Method, Params, Result } from '../../../worker/contract';
import { useQuery, type Query } from '../../work/use-query';
import { FilterBox } from '../../filter/filter-box';
import type { RouteParams } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { TEMPLATE_TABLE } from '../faction-links';

interface TemplateFilterProps {
  readonly label: string;
  /** The URL parameter that holds it. */
  readonly param: string;
  readonly placeholder: string;
  /** What else changes in the URL with it. */
  readonly alongWith?: RouteParams;
  readonly hasShortcut?: boolean;
}

export interface CheckedFilter {
  /** The filter, or while it has a mistake the last good one. */
  readonly good: string;
  /** The same in the filter language, to which terms can be added. */
  readonly written: string;
  readonly byName: FilterReading['byName'];
  readonly failure: Failure | undefined;
}

export function useCheckedFilter(filter: string): CheckedFilter {
  const { data, failure } = useQuery('factions.checkFilter', { filter });
  const good = failure?.kind === 'filter' ? (data?.filter ?? '') : filter;
  const byName = data?.filter === good ? data.byName : undefined;
  return { good, written: byName && byName.others === undefined ? byName.filter : good, byName, failure };
}

const NAMED_FACTIONS = 4;

interface NamesNoteProps {
  readonly byName: NonNullable<FilterReading['byName']>;
  readonly onChoose: (filter: string) => void;
}

function NamesNote({ byName, onChoose }: NamesNoteProps): ReactElement {
  const { factions, unknown, filter, count, others } = byName;
  const names =
    factions.length > NAMED_FACTIONS
      ? countOf(factions.length, 'faction')
      : factions.map(({ name }) => name).join(', ');
  return (
    <div role="note" className="names-note muted small">
      {others === undefined && `Read as names: ${names}. `}
      {unknown.map((name) => (
        <strong key={name}>No faction with a template is named “{name}”. </strong>
      ))}
      {others !== undefined && (
        <>
          {others > 0 && `Includes ${countOf(others, 'template')} with this in a list, mask or flag. `}
          <button type="button" className="link-button" onClick={() => onChoose(filter)}>
            Only {names} ({countOf(count, 'template')})
          </button>
        </>
      )}
    </div>
  );
}

/** A filter over FactionTemplate that reports its own mistakes, and how it takes the names of factions. */
export function TemplateFilter({ param, alongWith, ...box }: TemplateFilterProps): ReactElement {
  const filter = useRoute().params[param] ?? '';
  const { failure, byName } = useCheckedFilter(filter);
  const change = (value: string, mode: 'push' | 'replace'): void =>
    setParams({ ...alongWith, [param]: value }, mode);
  return (
    <div className="template-filter">
      <FilterBox
        {...box}
        table={TEMPLATE_TABLE}
        value={filter}
        failure={failure}
        onChange={change}
        hidesHints={byName !== undefined}
      />
      {byName && !failure && <NamesNote byName={byName} onChoose={(only) => change(only, 'push')} />}
    </div>
  );
}

/** A bare number asks for both of its readings, and for no other cell that happens to hold it. */
function searchFilter(text: string): string {
  return /^\s*\d{1,9}\s*$/.test(text) ? `ID=${Number(text)} or Faction=${Number(text)}` : text;
}

/** The filter that `TemplateSearch` stands for, or the last good one. */
export function useSearchFilter(): string {
  return useCheckedFilter(searchFilter(useRoute().params['q'] ?? '')).good;
}

/** The search box of a list. */
export function TemplateSearch(): ReactElement {
  return (
    <TemplateFilter
      label="Filter"
      param="q"
      placeholder="A name, a template or Faction ID, or a filter"
      hasShortcut
    />
  );
}

/**
 * As `useQuery`, where a mistake in a filter keeps the last answer until the last good filter is asked with.
 * Any other failure takes the answer away.
 */
export function useFiltered<M extends Method>(method: M, params: Params<M> | undefined): Query<Result<M>> {
  const query = useQuery(method, params);
  return query.failure && query.failure.kind !== 'filter' ? { ...query, data: undefined } : query;
}
