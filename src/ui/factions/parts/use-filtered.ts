import type { Method, Params, Result } from '../../../worker/protocol';
import { useQuery, type Query } from '../../client/use-query';

/**
 * As `useQuery`, where a mistake in a filter keeps the last good answer, which its box explains.
 * Any other failure takes the answer away.
 */
export function useFiltered<M extends Method>(method: M, params: Params<M> | undefined): Query<Result<M>> {
  const query = useQuery(method, params);
  return query.failure && query.failure.kind !== 'filter' ? { ...query, data: undefined } : query;
}
