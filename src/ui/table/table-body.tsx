import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import type { CellValue, FormChoice, TableInfo, TableSummary, ViewSpec } from '../../worker/contract';
import { useLoad, type Query } from '../work/use-query';
import { failureOf, untilQuiet, worker } from '../client/worker-client';
import { showMessage } from '../controls/messages';
import { onDemand } from '../controls/on-demand';
import type { MenuItem } from '../controls/popups';
import { isCommand, shortcutKey } from '../controls/use-shortcut';
import { offerEditing, useIsEditing } from '../editing/edit-mode';
import { DataGrid, type CellMenuRequest, type GridHandle } from '../grid/data-grid';
import { isTypingKey } from '../grid/grid-cursor';
import { isAt, type GridRow } from '../grid/row-cache';
import type { ColumnModel } from '../grid/use-grid-columns';
import { addressIn, addressParams } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { copyRange } from './copy-range';
import type { EditingHandle } from './table-editing';
import { TableFooter } from './table-footer';
import { TableNotices } from './table-notices';
import { TableToolbar } from './table-toolbar';
import { sortAfterClick, useTableColumns } from '../columns/use-table-columns';
import { sortAhead, type TableRows } from './use-table-rows';
import { NothingShown, ViewNotices } from './view-notices';

const ColumnMenu = onDemand(async () => (await import('../columns/column-menu')).ColumnMenu);
const CellMenu = onDemand(async () => (await import('./cell-menu')).CellMenu);
const TableEditing = onDemand(async () => (await import('./table-editing')).TableEditing);

/** Whether a reader has just done what would change a cell while editing. */
function isAttemptToEdit({ nativeEvent: event, target }: SyntheticEvent): boolean {
  const cell = event instanceof MouseEvent ? '[role=gridcell]' : '[role=grid]:has([role=gridcell].focused)';
  if (!(target instanceof Element && target.closest(cell))) return false;
  if (!(event instanceof KeyboardEvent)) return true;
  const isPaste = isCommand(event) && shortcutKey(event) === 'v';
  return isPaste || isTypingKey(event) || ['F2', 'Delete'].includes(event.key);
}

const LONGEST_WAIT_MS = 200;

/** Their code is fetched once the first rows are painted. */
function useExportForms(table: string): readonly FormChoice[] | undefined {
  return useLoad(table, async (options) => {
    await untilQuiet(LONGEST_WAIT_MS, options.signal);
    return worker.call('export.forms', { table }, options);
  }).data;
}

interface TableBodyProps {
  readonly summary: TableSummary;
  readonly info: TableInfo;
  readonly spec: ViewSpec;
  readonly view: Query<TableRows>;
}

export function TableBody({ summary, info, spec, view }: TableBodyProps): ReactElement {
  const grid = useRef<GridHandle>(null);
  const columns = useTableColumns(info, spec.sort);
  const address = addressIn(useRoute().params);
  const [headerMenu, setHeaderMenu] = useState<{ name: string; anchor: Element }>();
  const [cellMenu, setCellMenu] = useState<CellMenuRequest<CellValue> & { editItems: MenuItem[] }>();
  const editing = useRef<EditingHandle>(null);
  const isEditing = useIsEditing(summary);
  const forms = useExportForms(info.name);
  const shown = view.data;

  function hiddenColumn(name: string | undefined): ReturnType<ColumnModel['getColumn']> {
    return columns.model
      .getAllLeafColumns()
      .find((column) => column.id.toLowerCase() === name?.toLowerCase() && !column.getIsVisible());
  }

  function goToGrid(column?: string): void {
    hiddenColumn(column)?.toggleVisibility(true);
    const left = document.activeElement;
    // After the next frame: a column that was just unhidden is laid out, and a closing popup has let go.
    requestAnimationFrame(() => {
      if (column !== undefined) grid.current?.goToColumn(column);
      const focused = document.activeElement;
      const hasMovedOn = focused !== left && focused?.closest('input, select, [role=dialog], [role=menu]');
      if (!hasMovedOn) grid.current?.focus();
    });
  }

  // The grid goes to a linked column by itself, but knows only those that are shown.
  const showLinkedColumn = useEffectEvent((name?: string) => {
    if (hiddenColumn(name)) goToGrid(name);
  });
  const target = shown?.target;
  useEffect(() => showLinkedColumn(target?.column), [target]);

  function select(row: GridRow<CellValue> | undefined): void {
    // An Escape that comes before a new menu has the focus is meant for that menu.
    if (row || !(headerMenu ?? cellMenu)) setParams({ ...addressParams(row?.address), column: undefined });
  }

  function offer(event: SyntheticEvent): void {
    if (!isEditing && isAttemptToEdit(event)) offerEditing(summary);
  }

  function closeMenus(): void {
    setHeaderMenu(undefined);
    setCellMenu(undefined);
    goToGrid();
  }

  return (
    <>
      <TableToolbar
        summary={summary}
        info={info}
        forms={forms}
        columns={columns}
        filter={spec.filter}
        failure={view.failure}
        shownSpec={shown?.spec ?? spec}
        selectedRows={() => grid.current?.selectedRows()}
        onGoToGrid={goToGrid}
      />
      {isEditing && (
        <TableEditing ref={editing} info={info} grid={grid} columns={columns.shown} shown={shown} />
      )}
      <TableNotices summary={summary} info={info} hasRows={shown !== undefined} />
      <ViewNotices info={info} view={view} />
      <div className="view table-rows" role="presentation" onKeyDown={offer} onDoubleClick={offer}>
        {shown && (
          <DataGrid
            ref={grid}
            name={info.name}
            columns={columns}
            rows={shown.rows}
            renderCell={columns.renderCell}
            target={shown.target}
            outsideRows={shown.spec.extraRow === undefined ? 0 : 1}
            isEditable={isEditing}
            isBusy={view.isPending}
            isSelected={(row) => isAt(row, address)}
            onSelect={select}
            onCopy={(range) => copyRange(shown.spec, columns, range)}
            onHeaderMenu={(name, anchor) =>
              setHeaderMenu(headerMenu?.name === name ? undefined : { name, anchor })
            }
            onPointAtHeader={(name) => view.isPending || sortAhead(shown, sortAfterClick(columns, name))}
            onCellMenu={(request) =>
              setCellMenu({ ...request, editItems: editing.current?.menuItems(request) ?? [] })
            }
            onFailure={(error) => showMessage({ severity: 'error', text: failureOf(error).message })}
          />
        )}
        <NothingShown info={info} view={view} columnCount={columns.shown.length} onShown={goToGrid} />
      </div>
      <TableFooter info={info} path={summary.active.path} columns={columns} view={view} />

      {headerMenu && shown && (
        <ColumnMenu
          key={headerMenu.name}
          {...headerMenu}
          info={info}
          file={summary.active.id}
          columns={columns}
          spec={view.failure ? shown.spec : spec}
          onGoTo={(name) => grid.current?.goToColumn(name)}
          onClose={closeMenus}
        />
      )}
      {cellMenu && shown && forms && (
        <CellMenu
          request={cellMenu}
          editItems={cellMenu.editItems}
          forms={forms}
          info={info}
          columns={columns}
          spec={shown.spec}
          onClose={closeMenus}
        />
      )}
    </>
  );
}
