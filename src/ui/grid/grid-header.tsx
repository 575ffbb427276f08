import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  memo,
  useLayoutEffect,
  useRef,
  type DragEvent,
  type ReactElement,
  type RefObject,
  type SyntheticEvent,
} from 'react';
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
  readonly onPointAt: ((name: string) => void) | undefined;
}

interface HeaderCellProps {
  readonly column: PlacedColumn;
  readonly sort: 'ascending' | 'descending' | undefined;
  /** From 1, where the order has several columns. */
  readonly sortRank: number | undefined;
  /** Given to the focused cell alone. */
  readonly focusId: string | undefined;
  readonly hasMenu: boolean;
  /** The newest handlers, in an object that stays the same so that the cell need not be rendered for them. */
  readonly latest: RefObject<GridHeaderProps>;
}

export const DRAGGED_COLUMN = 'application/x-dbc-viewer-column';

const HeaderCell = memo(function HeaderCell(props: HeaderCellProps): ReactElement {
  const { column, sort, sortRank, focusId, hasMenu, latest } = props;
  const { name, control } = column;

  function startResize(event: SyntheticEvent): void {
    const headers = latest.current.columns.model.getFlatHeaders();
    headers.find((header) => header.column.id === name)?.getResizeHandler()(event);
  }

  function onDrop(event: DragEvent): void {
    const dragged = event.dataTransfer.getData(DRAGGED_COLUMN);
    if (dragged && dragged !== name) latest.current.columns.move(dragged, name);
  }

  return (
    <div
      role="columnheader"
      id={focusId}
      className={focusId ? `${column.className} focused` : column.className}
      style={column.style}
      aria-label={name}
      aria-colindex={column.place + 1}
      aria-sort={sort}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_COLUMN) && event.preventDefault()}
      onDrop={onDrop}
    >
      <span
        className="grid-title"
        role="presentation"
        data-tip={column.tip}
        draggable
        onDragStart={(event) => event.dataTransfer.setData(DRAGGED_COLUMN, name)}
        onPointerEnter={() => latest.current.onPointAt?.(name)}
        onClick={(event) => control.toggleSorting(undefined, event.shiftKey)}
      >
        <span className={column.isGuess ? 'truncate guess' : 'truncate'}>{name}</span>
        {sort && (sort === 'descending' ? <ArrowDown /> : <ArrowUp />)}
        {sortRank && <small>{sortRank}</small>}
      </span>
      {hasMenu && (
        <button
          type="button"
          className="grid-menu-button"
          tabIndex={-1}
          aria-label={`${name} menu`}
          aria-haspopup="dialog"
          onClick={(event) => latest.current.onMenu?.(name, event.currentTarget)}
        />
      )}
      <span
        className="grid-resizer"
        role="presentation"
        onMouseDown={startResize}
        onTouchStart={startResize}
        onDoubleClick={() => control.resetSize()}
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

export function GridHeader(props: GridHeaderProps): ReactElement {
  const { sorting } = props.columns;
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  return (
    <div role="row" className="grid-row grid-header" aria-rowindex={1}>
      {rowCells(props.drawn, (column) => {
        const rank = sorting.findIndex(({ id }) => id === column.name);
        const sort = sorting[rank];
        return (
          <HeaderCell
            key={column.name}
            column={column}
            sort={sort && (sort.desc ? 'descending' : 'ascending')}
            sortRank={sort && sorting.length > 1 ? rank + 1 : undefined}
            focusId={column.place === props.focusedPlace ? props.focusId : undefined}
            hasMenu={props.onMenu !== undefined}
            latest={latest}
          />
        );
      })}
    </div>
  );
}
