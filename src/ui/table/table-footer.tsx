import type { ReactElement } from 'react';
import type { TableInfo } from '../../worker/api/table';
import type { Query } from '../client/use-query';
import { Busy } from '../controls/busy';
import { countOf, formatCount } from '../controls/format';
import { WowdbdefsCredit } from '../files/wowdbdefs-credit';
import { setParams } from '../routing/router';
import { openDialog } from '../shell/dialog-store';
import { printSort } from './sort-param';
import type { TableColumns } from './use-table-columns';
import type { TableRows } from './use-table-rows';
import { WantedFiles } from './wanted-files';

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
    <div className="view-footer">
      <span role="status">
        {shown && (shown.count === info.rowCount ? total : `${formatCount(shown.count)} of ${total}`)}
      </span>
      <span>{countOf(columns.shown.length, 'column')}</span>
      {byName.length > 0 && <span>{byName.join(', ')} sorted by name</span>}
      <WantedFiles info={info} path={path} />
      {view.isPending && <Busy label="Working" progress={view.progress} onCancel={backToLastView} />}
      <span className="spacer" />
      {info.creditsWowdbdefs && <WowdbdefsCredit />}
      <button type="button" className="link-button" onClick={() => openDialog('keys')}>
        Keyboard shortcuts
      </button>
    </div>
  );
}
