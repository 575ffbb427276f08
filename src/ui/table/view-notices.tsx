import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableInfo } from '../../worker/api/table';
import type { Query } from '../client/use-query';
import { EmptyState } from '../controls/empty-state';
import { NoticeBar } from '../controls/notice-bar';
import { href } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import type { TableRows } from './use-table-rows';

interface ViewNoticesProps {
  readonly info: TableInfo;
  readonly view: Query<TableRows>;
}

/** Says where the rows on screen fall short of what the URL asks for. */
export function ViewNotices({ info, view }: ViewNoticesProps): ReactElement {
  const { path, params } = useRoute();
  const unknownSort = view.data?.unknownSort ?? [];
  return (
    <>
      {view.failure && view.failure.kind !== 'filter' && (
        <NoticeBar severity="error">{view.failure.message}</NoticeBar>
      )}
      {unknownSort.length > 0 && (
        <NoticeBar severity="warning">
          {info.name} has no column {unknownSort.join(', ')} to sort by.
        </NoticeBar>
      )}
      {view.data?.spec.extraRow !== undefined && (
        <NoticeBar severity="info">
          The filter would hide the linked row, so it is shown first.{' '}
          <a href={href(path, { ...params, q: undefined })}>Show it among all rows</a>
        </NoticeBar>
      )}
    </>
  );
}

export function NoRows({ hasFilter }: { hasFilter: boolean }): ReactElement {
  const clear = (
    <button type="button" className="button" onClick={() => setParams({ q: undefined }, 'push')}>
      Show all rows
    </button>
  );
  return (
    <EmptyState
      icon={SearchX}
      title={hasFilter ? 'No row matches' : 'This table has no rows'}
      actions={hasFilter && clear}
    />
  );
}
