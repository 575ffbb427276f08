import { useEffect, useState } from 'react';
import type { TableMatches } from '../../query/search';
import { worker } from '../client/worker';
import { failureOf } from '../client/worker-error';
import { useTables } from '../workspace/workspace-store';

export interface SearchResults {
  readonly groups: readonly (TableMatches & { readonly table: string })[];
  /** Why some tables could not be searched. */
  readonly failures: readonly string[];
  readonly searched: number;
}

export interface Search extends SearchResults {
  readonly total: number;
  readonly state: 'idle' | 'running' | 'cancelled' | 'done';
  readonly cancel: () => void;
  /** Runs a cancelled search again. */
  readonly restart: () => void;
}

const NOTHING: SearchResults = { groups: [], failures: [], searched: 0 };
// Results with nothing new in them are drawn this often, to move the progress bar.
const TABLES_PER_UPDATE = 16;

async function searchAll(
  names: readonly string[],
  query: string,
  signal: AbortSignal,
  show: (results: SearchResults) => void,
): Promise<void> {
  let { groups, failures } = NOTHING;
  for (const [position, table] of names.entries()) {
    const found = groups.length;
    try {
      const matches = await worker.call('search.inTable', { table, query }, { signal });
      if (matches.count > 0) groups = [...groups, { ...matches, table }];
    } catch (error) {
      failures = [...new Set([...failures, failureOf(error).message])];
    }
    if (signal.aborted) return;
    const searched = position + 1;
    if (groups.length > found || searched % TABLES_PER_UPDATE === 0 || searched === names.length)
      show({ groups, failures, searched });
  }
}

/** Searches the open tables one after another, giving each one's matches as they come. */
export function useSearch(query: string): Search {
  const tables = useTables();
  const [cancelled, setCancelled] = useState<string>();
  const [shown, setShown] = useState<SearchResults & { query: string }>();
  const isCancelled = cancelled === query;
  if (cancelled !== undefined && !isCancelled) setCancelled(undefined);

  useEffect(() => {
    if (query === '' || isCancelled) return undefined;
    const controller = new AbortController();
    const names = tables.filter(({ layout }) => layout).map(({ name }) => name);
    void searchAll(names, query, controller.signal, (results) => setShown({ ...results, query }));
    return () => controller.abort();
  }, [query, tables, isCancelled]);

  const results = shown?.query === query ? shown : NOTHING;
  const total = tables.filter(({ layout }) => layout).length;
  const activity = isCancelled ? 'cancelled' : 'running';
  const progress = results.searched >= total ? 'done' : activity;
  return {
    ...results,
    total,
    state: query === '' ? 'idle' : progress,
    cancel: () => setCancelled(query),
    restart: () => setCancelled(undefined),
  };
}
