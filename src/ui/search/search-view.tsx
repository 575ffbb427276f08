import { Search as SearchIcon, SearchX } from 'lucide-react';
import { memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Result, SearchHit } from '../../worker/contract';
import { failureOf, worker } from '../client/worker-client';
import { Busy } from '../controls/busy';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount } from '../../common/wording';
import { NoticeBar } from '../controls/notice-bar';
import { useViewSearch, ViewSearch } from '../controls/view-search';
import { addressParams, href, tableHref } from '../routing/route';
import { useQuery } from '../work/use-query';
import { useTables } from '../work/workspace-store';
import '../cells/cells.css';
import './search.css';

type SearchResults = Result<'search.step'>;

interface Search extends SearchResults {
  readonly total: number;
  readonly state: 'idle' | 'running' | 'cancelled' | 'done';
  readonly cancel: () => void;
  /** Runs a cancelled search again. */
  readonly restart: () => void;
}

const NOTHING: SearchResults = { groups: [], failures: [], searched: 0 };
// More than a step gets through.
const TABLES_PER_STEP = 1000;
// More than a client has. Each is some forty elements.
const GROUPS_AT_ONCE = 300;
// Longer than the gap between two keys.
const PAUSE_MS = 300;

async function searchAll(
  names: readonly string[],
  query: string,
  signal: AbortSignal,
  show: (results: SearchResults) => void,
): Promise<void> {
  let { groups, failures, searched } = NOTHING;
  while (searched < names.length) {
    const tables = names.slice(searched, searched + TABLES_PER_STEP);
    const step = await worker.call('search.step', { tables, query }, { signal }).catch((error: unknown) => ({
      groups: [],
      failures: [failureOf(error).message],
      searched: names.length - searched,
    }));
    if (signal.aborted) return;
    groups = [...groups, ...step.groups];
    failures = [...new Set([...failures, ...step.failures])];
    searched += step.searched;
    show({ groups, failures, searched });
  }
}

/** Searches the open tables one after another, giving each one's matches as they come. */
function useSearch(query: string): Search {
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

function Excerpt({ hit: { excerpt, match } }: { hit: SearchHit }): ReactElement {
  const [start, end] = match ?? [0, 0];
  return (
    <span className="truncate">
      {excerpt.slice(0, start)}
      {match && <mark>{excerpt.slice(start, end)}</mark>}
      {excerpt.slice(end)}
    </span>
  );
}

function Hit({ table, hit }: { table: string; hit: SearchHit }): ReactElement {
  const { address, label, column } = hit;
  return (
    <li className="search-hit">
      <a className="named" href={tableHref(table, { ...addressParams(address), column })} data-preview>
        <span>{label || table}</span> <span>{'id' in address ? address.id : `#${address.row}`}</span>
      </a>
      <span className="truncate muted">{column}</span>
      <Excerpt hit={hit} />
    </li>
  );
}

const Group = memo(function Group({ group }: { group: Search['groups'][number] }): ReactElement {
  const { table, count, hits, filter } = group;
  return (
    <section className="card">
      <div className="card-header">
        <h2>{table}</h2>
        <a href={tableHref(table, { q: filter })}>
          {count > hits.length ? `Show all ${countOf(count, 'row')}` : countOf(count, 'row')}
        </a>
      </div>
      <ul>
        {hits.map((hit) => (
          <Hit key={JSON.stringify(hit.address)} table={table} hit={hit} />
        ))}
      </ul>
    </section>
  );
});

/** Looking for these reads all text again, so it waits until the search is done and the typing has paused. */
function OtherSpellings({ query }: { query: string }): ReactNode {
  const [hasPaused, setPaused] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data: spellings = [] } = useQuery('search.spellings', hasPaused ? { query } : undefined);
  const links = spellings.map((spelling) => (
    <a key={spelling} className="button compact" href={href(['search'], { q: spelling })}>
      Search for “{spelling}”
    </a>
  ));
  return (
    links.length > 0 && (
      <NoticeBar severity="info" actions={links}>
        The open tables have another spelling of “{query}”.
      </NoticeBar>
    )
  );
}

function summaryOf({ groups, state, searched, total }: Search): string {
  const rows = groups.reduce((sum, { count }) => sum + count, 0);
  const found = `${countOf(rows, 'row')} in ${countOf(groups.length, 'table')}`;
  if (state === 'idle') return '';
  return state === 'done'
    ? found
    : `${found}, ${state === 'cancelled' ? 'stopped ' : ''}after ${formatCount(searched)} of ${formatCount(total)}`;
}

export function SearchView(): ReactElement {
  const query = useViewSearch();
  const search = useSearch(query);
  const [room, setRoom] = useState(GROUPS_AT_ONCE);
  const unlisted = search.groups.length - room;

  return (
    <div className="view">
      <div className="toolbar">
        <h1>Search</h1>
        <ViewSearch
          label="Search all tables"
          placeholder="A word, a phrase or a number"
          takesFocus
          onKeyDown={({ key }) => key === 'Enter' && search.restart()}
        />
        <span role="status" className="muted">
          {summaryOf(search)}
        </span>
        {search.state === 'running' && (
          <Busy label="" progress={search.searched / search.total} onCancel={search.cancel} />
        )}
        {search.state === 'cancelled' && (
          <button type="button" className="button compact" onClick={search.restart}>
            Search again
          </button>
        )}
      </div>
      {search.failures.length > 0 && (
        <NoticeBar severity="warning">Not searched: {search.failures.slice(0, 3).join(' ')}</NoticeBar>
      )}
      {search.state === 'done' && <OtherSpellings key={query} query={query} />}
      {search.groups.length > 0 && (
        <div className="view-body">
          <div className="card-stack">
            {search.groups.slice(0, room).map((group) => (
              <Group key={group.table} group={group} />
            ))}
            {unlisted > 0 && (
              <button type="button" className="button" onClick={() => setRoom(room + GROUPS_AT_ONCE)}>
                Show more of the other {countOf(unlisted, 'table')}
              </button>
            )}
          </div>
        </div>
      )}
      {(search.state === 'idle' || search.total === 0) && (
        <EmptyState icon={SearchIcon} title="Search every open table">
          {search.total === 0
            ? 'No table is open yet. Drop some .dbc or .db2 files anywhere on this page.'
            : 'A word finds text and the names that keys and flags stand for. A number finds every integer cell that equals it.'}
        </EmptyState>
      )}
      {search.state === 'done' && search.total > 0 && search.groups.length === 0 && (
        <EmptyState icon={SearchX} title={`No open table has “${query}”`} />
      )}
    </div>
  );
}
