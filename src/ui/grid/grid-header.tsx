import { ArrowDown, ArrowUp, ChevronDown } from 'lucide-react';
import { memo, type DragEvent, type ReactElement } from 'react';
import { countOf } from '../../common/wording';
import { rowCells } from './grid-body-row';
import type { DrawnColumns, PlacedColumn } from './column-window';
import type { GridColumns } from './use-grid-columns';

interface GridHeaderProps {
  readonly columns: GridColumns;
  readonly drawn: DrawnColumns;
  readonly focusedPlace: number | undefined;
  readonly focusId: string;
  readonly onMenu: ((name: string, anchor: Element) => void) | undefined;
}

interface HeaderCellProps extends Pick<GridHeaderProps, 'columns' | 'onMenu'> {
  readonly column: PlacedColumn;
  /** Given to the focused cell alone. */
  readonly focusId: string | undefined;
}

export const DRAGGED_COLUMN = 'application/x-dbc-viewer-column';

const HeaderCell = memo(function HeaderCell({
  column,
  columns,
  focusId,
  onMenu,
}: HeaderCellProps): ReactElement {
  const { name, header } = column;
  const sortIndex = columns.sorting.findIndex((sort) => sort.id === name);
  const sort = columns.sorting[sortIndex];

  function onDrop(event: DragEvent): void {
    const dragged = event.dataTransfer.getData(DRAGGED_COLUMN);
    if (dragged && dragged !== name) columns.move(dragged, name);
  }

  return (
    <div
      role="columnheader"
      id={focusId}
      className={focusId ? `${column.className} focused` : column.className}
      style={column.style}
      aria-label={name}
      aria-colindex={column.place + 1}
      aria-sort={sort && (sort.desc ? 'descending' : 'ascending')}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_COLUMN) && event.preventDefault()}
      onDrop={onDrop}
    >
      <span
        className="grid-title"
        role="presentation"
        data-tip={column.tip}
        draggable
        onDragStart={(event) => event.dataTransfer.setData(DRAGGED_COLUMN, name)}
        onClick={(event) => header.column.toggleSorting(undefined, event.shiftKey)}
      >
        <span className={column.isGuess ? 'truncate guess' : 'truncate'}>{name}</span>
        {sort && (sort.desc ? <ArrowDown /> : <ArrowUp />)}
        {sort && columns.sorting.length > 1 && <small>{sortIndex + 1}</small>}
      </span>
      {onMenu && (
        <button
          type="button"
          className="grid-menu-button"
          tabIndex={-1}
          aria-label={`${name} menu`}
          aria-haspopup="dialog"
          onClick={(event) => onMenu(name, event.currentTarget)}
        >
          <ChevronDown />
        </button>
      )}
      <span
        className="grid-resizer"
        role="presentation"
        onMouseDown={header.getResizeHandler()}
        onTouchStart={header.getResizeHandler()}
        onDoubleClick={() => header.column.resetSize()}
      />
    </div>
  );
});

/** For a footer, so that nobody takes what is shown for the whole table. */
export function HiddenColumns({
  count,
  onShow,
}: {
  count: number;
  onShow: () => void;
}): ReactElement | undefined {
  if (count === 0) return undefined;
  return (
    <span className="hidden-columns">
      {countOf(count, 'column')} hidden.{' '}
      <button type="button" className="link-button" onClick={onShow}>
        Unhide
      </button>
    </span>
  );
}

export const GridHeader = memo(function GridHeader(props: GridHeaderProps): ReactElement {
  return (
    <div role="row" className="grid-row grid-header" aria-rowindex={1}>
      {rowCells(props.drawn, (column) => (
        <HeaderCell
          key={column.name}
          column={column}
          columns={props.columns}
          focusId={column.place === props.focusedPlace ? props.focusId : undefined}
          onMenu={props.onMenu}
        />
      ))}
    </div>
  );
});
