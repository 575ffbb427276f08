import type { ReactElement } from 'react';
import type { TableInfo } from '../../worker/api/table';
import type { FileId } from '../../worker/workspace/input';
import type { ViewSpec } from '../../worker/workspace/views';
import { columnKind } from '../cells/tips';
import { PopoverPopup } from '../controls/popups';
import type { TableColumns } from '../table/use-table-columns';
import { ColumnActions, ColumnReading } from './column-actions';
import { ColumnValues } from './column-values';
import './columns.css';

interface ColumnMenuProps {
  readonly name: string;
  readonly anchor: Element;
  readonly info: TableInfo;
  readonly file: FileId;
  readonly columns: TableColumns;
  readonly spec: ViewSpec;
  readonly onClose: () => void;
}

/** All that can be done with one column: order, place, filter, profile and display. */
export function ColumnMenu({
  name,
  anchor,
  info,
  file,
  columns,
  spec,
  onClose,
}: ColumnMenuProps): ReactElement {
  const column = info.columns.find((candidate) => candidate.name === name);
  return (
    <PopoverPopup label={`${name} column`} anchor={anchor} onClose={onClose}>
      <div className="column-menu">
        <div className="popup-section">
          <h2>
            {name} <span className="dim small column-kind">{column && columnKind(column)}</span>
          </h2>
          {column?.about && <p className="muted small">{column.about}</p>}
          {column?.wikiName && <p className="muted small">wowdev.wiki: {column.wikiName}</p>}
          <ColumnActions
            name={name}
            hasNames={column?.reading === 'key' || column?.reading === 'enum' || column?.reading === 'varies'}
            columns={columns}
            onDone={onClose}
          />
        </div>
        {column && <ColumnValues table={info.name} column={column} filter={spec.filter} />}
        {column && <ColumnReading table={info.name} file={file} column={column} />}
      </div>
    </PopoverPopup>
  );
}
