import type { ReactElement } from 'react';
import { isServerName } from '../../common/names';
import type { TableInfo, ViewSpec } from '../../worker/contract';
import type { Query } from '../work/use-query';
import { Busy } from '../controls/busy';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import { WowdbdefsCredit } from '../files/download-definitions';
import { showAllColumns } from '../columns/column-settings';
import { HiddenColumns } from '../grid/grid-header';
import { addressParams, href } from '../routing/route';
import { navigate, setParams, useRouter } from '../routing/router';
import { openDialog } from '../controls/dialog-store';
import { printSort } from '../../common/sort-terms';
import type { TableColumns } from '../columns/use-table-columns';
import type { TableRows } from './use-table-rows';

const NAMED_FILES = 2;

/** The files that would turn this table's bare keys into names. */
function WantedFiles({ info, path }: { info: TableInfo; path: string }): ReactElement | undefined {
  const extension = /\.db2$/i.test(path) ? 'db2' : 'dbc';
  const wanted = info.columns.flatMap(({ widest }) =>
    widest?.kind === 'broken-key' && widest.cause === 'table-closed' && !isServerName(widest.table)
      ? `${widest.table}.${extension}`
      : [],
  );
  const files = [...new Set(wanted)];
  if (files.length === 0) return undefined;
  const rest = files.length - NAMED_FILES;
  const named = joinPresent(' and ', files.slice(0, NAMED_FILES).join(', '), rest > 0 && `${rest} more`);
  return (
    <span className="truncate wanted-files" data-tip={rest > 0 ? files.join('\n') : undefined}>
      Drop {named} for names and links
    </span>
  );
}

/** Edited rows stay where they were, though the filter or the order may put them elsewhere. */
function HeldRows({ spec: { held = [], filter, sort } }: { spec: ViewSpec }): ReactElement | undefined {
  if (held.length === 0 || (filter === '' && sort.length === 0)) return undefined;
  function release(): void {
    const { path, params } = useRouter.getState().route;
    navigate(href(path, { ...params, ...addressParams(undefined) }), 'replace');
  }
  return (
    <span>
      Edited rows stay in place.{' '}
      <button type="button" className="link-button" onClick={release}>
        {filter ? 'Filter again' : 'Sort again'}
      </button>
    </span>
  );
}

interface TableFooterProps {
  readonly info: TableInfo;
  readonly path: string;
  readonly columns: TableColumns;
  readonly view: Query<TableRows>;
}

export function TableFooter({ info, path, columns, view }: TableFooterProps): ReactElement {
  const shown = view.data;
  const total = countOf(info.rowCount, 'row');
  const byName = columns.sort.filter((term) => term.byName).map((term) => term.column);
  const backToLastView = (): void =>
    setParams({ q: shown?.spec.filter, sort: printSort(shown?.spec.sort ?? []) });
  return (
    <div className="view-footer table-footer">
      <span role="status">
        {shown && (shown.count === info.rowCount ? total : `${formatCount(shown.count)} of ${total}`)}
      </span>
      {shown?.spec.extraRow !== undefined && <span>and the linked row</span>}
      {shown && <HeldRows spec={shown.spec} />}
      <span>{countOf(columns.shown.length, 'column')}</span>
      <HiddenColumns count={columns.hiddenCount} onShow={() => showAllColumns(info.name)} />
      {byName.length > 0 && <span>{byName.join(', ')} sorted by name</span>}
      <WantedFiles info={info} path={path} />
      {view.isPending && <Busy label="Working" progress={view.progress} onCancel={backToLastView} />}
      <span className="spacer" />
      {info.creditsWowdbdefs && <WowdbdefsCredit />}
      <button type="button" className="link-button keys-link" onClick={() => openDialog('keys')}>
        Keyboard shortcuts
      </button>
    </div>
  );
}
