import { Search as SearchIcon, SearchX } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Busy } from '../controls/busy';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount } from '../controls/format';
import { NoticeBar } from '../controls/notice-bar';
import { useViewSearch, ViewSearch } from '../controls/view-search';
import { addressParams, tableHref } from '../routing/route';
import { useSearch, type Search } from './use-search';
import './search.css';

function Highlighted({ text, query }: { text: string; query: string }): ReactElement {
  const at = text.toLowerCase().indexOf(query.toLowerCase());
  if (at < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, at)}
      <mark>{text.slice(at, at + query.length)}</mark>
      {text.slice(at + query.length)}
    </>
  );
}

const Group = memo(function Group({
  group,
  query,
}: {
  group: Search['groups'][number];
  query: string;
}): ReactElement {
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
        {hits.map(({ address, label, column, excerpt }) => (
          <li key={JSON.stringify(address)} className="search-hit">
            <a
              className="truncate"
              href={tableHref(table, { ...addressParams(address), column })}
              data-preview
            >
              {label} <span className="dim">{'id' in address ? address.id : `#${address.row}`}</span>
            </a>
            <span className="truncate muted">{column}</span>
            <span className="truncate">
              <Highlighted text={excerpt} query={query} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
});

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

  return (
    <div className="view">
      <div className="toolbar">
        <h1>Search</h1>
        <ViewSearch label="Search all tables" placeholder="A word, a phrase or a number" takesFocus />
        <span role="status" className="muted">
          {summaryOf(search)}
        </span>
        {search.state === 'running' && (
          <Busy label="" progress={search.searched / search.total} onCancel={search.cancel} />
        )}
      </div>
      {search.failures.length > 0 && (
        <NoticeBar severity="warning">Not searched: {search.failures.slice(0, 3).join(' ')}</NoticeBar>
      )}
      {search.groups.length > 0 && (
        <div className="view-body">
          <div className="card-stack">
            {search.groups.map((group) => (
              <Group key={group.table} group={group} query={query} />
            ))}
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
