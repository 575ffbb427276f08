import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableInfo } from '../../worker/contract';
import type { Query } from '../work/use-query';
import { EmptyState } from '../controls/empty-state';
import { NoticeBar } from '../controls/notice-bar';
import { href } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { showAllColumns } from '../columns/column-settings';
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
          The filter would hide the linked row, so it is shown first. It is not counted, exported or taken by
          Select all. <a href={href(path, { ...params, q: undefined })}>Show it among all rows</a>
        </NoticeBar>
      )}
    </>
  );
}

interface NothingShownProps extends ViewNoticesProps {
  readonly columnCount: number;
  /** The button that was pressed goes away, so the focus needs a place. */
  readonly onShown: () => void;
}

/** Why the grid is empty, if it is, and the way out. */
export function NothingShown({
  info,
  view,
  columnCount,
  onShown,
}: NothingShownProps): ReactElement | undefined {
  function withWayOut(title: string, label: string, show: () => void): ReactElement {
    const button = (
      <button
        type="button"
        className="button"
        onClick={() => {
          show();
          onShown();
        }}
      >
        {label}
      </button>
    );
    return <EmptyState icon={SearchX} title={title} actions={button} />;
  }

  const unfiltered = (title: string): ReactElement =>
    withWayOut(title, 'Show all rows', () => setParams({ q: undefined }, 'push'));

  if (!view.data)
    return view.failure?.kind === 'filter' ? unfiltered('The filter cannot be applied') : undefined;
  if (columnCount === 0)
    return withWayOut('Every column is hidden', 'Show all columns', () => showAllColumns(info.name));
  if (view.data.rows.count > 0) return undefined;
  if (info.rowCount === 0) return <EmptyState icon={SearchX} title="This table has no rows" />;
  return unfiltered('No row matches');
}
