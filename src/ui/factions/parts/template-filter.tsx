import type { ReactElement } from 'react';
import type { Method, Params, Result } from '../../../worker/contract';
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

/** A filter over FactionTemplate that reports its own mistakes. */
export function TemplateFilter({ param, alongWith, ...box }: TemplateFilterProps): ReactElement {
  const filter = useRoute().params[param] ?? '';
  const { failure } = useQuery('matrix.checkFilter', filter ? { filter } : undefined);
  return (
    <FilterBox
      {...box}
      table={TEMPLATE_TABLE}
      value={filter}
      failure={failure}
      onChange={(value, mode) => setParams({ ...alongWith, [param]: value }, mode)}
    />
  );
}

/** A bare number asks for both of its readings, and for no other cell that happens to hold it. */
export function searchFilter(text: string): string {
  return /^\s*\d{1,9}\s*$/.test(text) ? `ID=${Number(text)} or Faction=${Number(text)}` : text;
}

/** The search box of a list, whose text goes through `searchFilter`. */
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
 * As `useQuery`, where a mistake in a filter keeps the last good answer, which its box explains.
 * Any other failure takes the answer away.
 */
export function useFiltered<M extends Method>(method: M, params: Params<M> | undefined): Query<Result<M>> {
  const query = useQuery(method, params);
  return query.failure && query.failure.kind !== 'filter' ? { ...query, data: undefined } : query;
}
