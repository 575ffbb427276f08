import { ArrowDown, ArrowLeftToLine, ArrowRightToLine, ArrowUp, EyeOff, Pin, PinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { CellType, ColumnInfo, FileId, TableInfo, ViewSpec } from '../../worker/contract';
import type { NumberFormat } from '../cells/cell-content';
import { columnKind, otherNamesText } from '../cells/tips';
import { IconButton } from '../controls/icon-button';
import { Select, type SelectOption } from '../controls/inputs';
import { PopoverPopup } from '../controls/popups';
import type { GridColumns } from '../grid/use-grid-columns';
import { setSort, type TableColumns } from './use-table-columns';
import { changeTableSettings } from '../work/preferences';
import { chooseForFile, useWorkspace } from '../work/workspace-store';
import { useColumnSettings } from './column-settings';
import { ColumnValues } from './column-values';
import './columns.css';

interface ColumnActionsProps {
  readonly name: string;
  readonly hasNames: boolean;
  readonly columns: GridColumns & Pick<TableColumns, 'sort'>;
  /** Scrolls the grid to a column. */
  readonly onGoTo: (name: string) => void;
  readonly onDone: () => void;
}

export function ColumnActions({ name, hasNames, columns, onGoTo, onDone }: ColumnActionsProps): ReactElement {
  const { sort } = columns;
  const place = columns.shown.findIndex((column) => column.name === name);
  const [before, column, after] = [-1, 0, 1].map((step) => columns.shown[place + step]);
  const isPinned = column?.pinnedAt !== undefined;
  const closing = (action: () => void) => (): void => {
    action();
    onDone();
  };

  // The grid draws only the columns near the screen, and this menu hangs from one, so the screen goes ahead.
  function moveTo(target: string): void {
    flushSync(() => {
      onGoTo(target);
      columns.move(name, target);
    });
    onGoTo(name);
  }

  function sortButton(byName: boolean, descending: boolean): ReactElement {
    const isActive = sort.some(
      (term) => term.column === name && term.byName === byName && term.descending === descending,
    );
    const others = sort.filter((term) => term.column !== name);
    return (
      <button
        type="button"
        className="button compact"
        aria-label={`Sort by ${byName ? 'name' : 'value'}, ${descending ? 'descending' : 'ascending'}`}
        aria-pressed={isActive}
        data-tip="With Shift, adds to the present order"
        onClick={({ shiftKey }) =>
          closing(() =>
            setSort(isActive ? others : [...(shiftKey ? others : []), { column: name, byName, descending }]),
          )()
        }
      >
        {descending ? <ArrowDown /> : <ArrowUp />} {byName ? 'Name' : 'Value'}
      </button>
    );
  }

  return (
    <div className="inline-group column-actions">
      {sortButton(false, false)}
      {sortButton(false, true)}
      {hasNames && sortButton(true, false)}
      {hasNames && sortButton(true, true)}
      <span className="spacer" />
      <IconButton
        icon={isPinned ? PinOff : Pin}
        label={isPinned ? 'Unpin' : 'Pin'}
        onClick={closing(() => column?.control.pin(isPinned ? false : 'start'))}
      />
      <IconButton
        icon={ArrowLeftToLine}
        label="Move left"
        disabled={!before}
        onClick={() => before && moveTo(before.name)}
      />
      <IconButton
        icon={ArrowRightToLine}
        label="Move right"
        disabled={!after}
        onClick={() => after && moveTo(after.name)}
      />
      <IconButton
        icon={EyeOff}
        label="Hide"
        onClick={closing(() => column?.control.toggleVisibility(false))}
      />
    </div>
  );
}

const FORMATS: readonly SelectOption<NumberFormat>[] = [
  { value: 'names', label: 'Names' },
  { value: 'decimal', label: 'Decimal' },
  { value: 'hex', label: 'Hex' },
];

const TYPES: readonly SelectOption<CellType | undefined>[] = [
  { value: undefined, label: 'As laid out' },
  { value: 'int', label: 'Signed integer' },
  { value: 'uint', label: 'Unsigned integer' },
  { value: 'flags', label: 'Flags' },
  { value: 'float', label: 'Float' },
  { value: 'string', label: 'Text' },
];

/** How a column is shown, and what its bytes are taken for. */
export function ColumnReading({
  info,
  file,
  column,
}: {
  info: TableInfo;
  file: FileId;
  column: ColumnInfo;
}): ReactElement | undefined {
  const { name, reading } = column;
  const { formats } = useColumnSettings(info);
  const names = [name, ...column.formerNames];
  const type = useWorkspace(({ choices }) =>
    names.map((other) => choices.files[file]?.retyped?.[other]).find(Boolean),
  );
  if (column.role !== 'value' || column.typeLabel === 'localized text') return undefined;

  function retype(next: CellType | undefined): void {
    chooseForFile(file, ({ retyped = {} }) => {
      const others = Object.fromEntries(Object.entries(retyped).filter(([other]) => !names.includes(other)));
      return { retyped: next ? { ...others, [name]: next } : others };
    });
  }

  return (
    <div className="popup-section">
      <div className="inline-group">
        {column.type === 'int' && (
          <Select
            label="Show as"
            value={formats?.[name] ?? (reading ? 'names' : 'decimal')}
            options={reading ? FORMATS : FORMATS.slice(1)}
            onChange={(format) => changeTableSettings(info.name, { formats: { ...formats, [name]: format } })}
          />
        )}
        <Select
          label="Type"
          value={type}
          options={column.bits === 32 ? TYPES : TYPES.slice(0, 4)}
          onChange={retype}
        />
      </div>
    </div>
  );
}

interface ColumnMenuProps {
  readonly name: string;
  readonly anchor: Element;
  readonly info: TableInfo;
  readonly file: FileId;
  readonly columns: TableColumns;
  readonly spec: ViewSpec;
  readonly onGoTo: (name: string) => void;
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
  onGoTo,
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
          {column && otherNamesText(column) && <p className="muted small">{otherNamesText(column)}</p>}
          <ColumnActions
            name={name}
            hasNames={column?.reading === 'key' || column?.reading === 'enum' || column?.reading === 'varies'}
            columns={columns}
            onGoTo={onGoTo}
            onDone={onClose}
          />
        </div>
        {column && <ColumnValues table={info.name} column={column} filter={spec.filter} />}
        {column && <ColumnReading info={info} file={file} column={column} />}
      </div>
    </PopoverPopup>
  );
}
