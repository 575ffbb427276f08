import { CircleCheck, SearchX } from 'lucide-react';
import { useRef, useState, type ReactElement, type RefObject } from 'react';
import type { DiffCell, DiffInfo } from '../../worker/contract';
import { CELL_PADDING } from '../cells/measure';
import { failureOf, worker } from '../client/worker-client';
import { Busy } from '../controls/busy';
import { copy } from '../controls/download-and-copy';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { onDemand } from '../controls/on-demand';
import { DataGrid, type CellMenuRequest, type GridHandle } from '../grid/data-grid';
import type { CellRenderer } from '../grid/grid-body-row';
import type { GridRange } from '../grid/grid-cursor';
import { HiddenColumns } from '../grid/grid-header';
import { isAt, type GridRow } from '../grid/row-cache';
import { addressIn, addressParams } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { viewSpecOf } from './compare-params';
import { diffCellContent } from './diff-cell';
import { DiffNotices } from './diff-notices';
import { DiffChoices } from './diff-options';
import { DiffToolbar } from './diff-toolbar';
import { useDiffColumns, useDiffRows, type DiffColumns, type DiffRows } from './use-diff-grid';

const renderCell: CellRenderer<DiffCell> = (cell, { width }) => ({
  content: diffCellContent(cell, width - CELL_PADDING),
});

const DiffColumnMenu = onDemand(async () => (await import('./diff-menus')).DiffColumnMenu);
const DiffCellMenu = onDemand(async () => (await import('./diff-menus')).DiffCellMenu);

interface DiffGridProps {
  readonly shown: DiffRows;
  readonly columns: DiffColumns;
  readonly grid: RefObject<GridHandle | null>;
}

function DiffGrid({ shown, columns, grid }: DiffGridProps): ReactElement {
  const { spec } = shown;
  const address = addressIn(useRoute().params);
  const [headerMenu, setHeaderMenu] = useState<{ name: string; anchor: Element }>();
  const [cellMenu, setCellMenu] = useState<CellMenuRequest<DiffCell>>();
  // A repeated ID is no row's address, yet a link to it leads to one.
  const linked = JSON.stringify(address) === JSON.stringify(shown.address) ? shown.linked : undefined;
  const isSelected = (row: GridRow<DiffCell>): boolean => isAt(row, address) || row.record === linked;

  function closeMenus(): void {
    setHeaderMenu(undefined);
    setCellMenu(undefined);
    // After the closing popup has let go.
    requestAnimationFrame(() => grid.current?.focus());
  }

  function copyRange({ top, bottom, left, right }: GridRange): void {
    const indexes = columns.shown.slice(left, right + 1).map(({ index }) => index);
    const window = { start: top, end: bottom + 1, columns: indexes };
    void copy(countOf((window.end - top) * indexes.length, 'cell'), (call) =>
      worker.call('compare.range', { spec, ...window }, call),
    );
  }

  return (
    <>
      <DataGrid
        ref={grid}
        name={spec.diff.table}
        columns={columns}
        rows={shown.rows}
        renderCell={renderCell}
        target={shown.target}
        isSelected={isSelected}
        onSelect={(row) => setParams(addressParams(row?.address))}
        onCopy={copyRange}
        onHeaderMenu={(name, anchor) =>
          setHeaderMenu(headerMenu?.name === name ? undefined : { name, anchor })
        }
        onCellMenu={setCellMenu}
        onFailure={(error) => showMessage({ severity: 'error', text: failureOf(error).message })}
      />
      {headerMenu && (
        <DiffColumnMenu
          key={headerMenu.name}
          {...headerMenu}
          shown={shown}
          columns={columns}
          onGoTo={(name) => grid.current?.goToColumn(name)}
          onClose={closeMenus}
        />
      )}
      {cellMenu && (
        <DiffCellMenu
          request={cellMenu}
          shown={shown}
          onCopy={() => copyRange(cellMenu.range)}
          onClose={closeMenus}
        />
      )}
    </>
  );
}

function NoRows({ total, same }: { total: number; same: number }): ReactElement {
  if (total === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No row differs">
        {countOf(same, 'row')} compared.
      </EmptyState>
    );
  }
  const clear = (
    <button
      type="button"
      className="button"
      onClick={() => setParams({ q: undefined, show: undefined, changed: undefined }, 'push')}
    >
      Show all differences
    </button>
  );
  return <EmptyState icon={SearchX} title="No differing row matches" actions={clear} />;
}

export function DiffBody({ info }: { info: DiffInfo }): ReactElement {
  const grid = useRef<GridHandle>(null);
  const spec = viewSpecOf(info.spec, useRoute().params);
  const view = useDiffRows(spec, info);
  const shown = view.data;
  const columns = useDiffColumns(shown?.columns ?? info.columns, shown?.spec.sort ?? spec.sort);
  const { added, removed, changed, same } = info.counts;
  const total = added + removed + changed;

  return (
    <>
      <DiffToolbar
        info={info}
        filter={spec.filter}
        failure={view.failure}
        shownSpec={shown?.spec ?? spec}
        selectedRows={() => grid.current?.selectedRows()}
        onSubmit={() => grid.current?.focus()}
      />
      <DiffChoices info={info} spec={spec} />
      <DiffNotices info={info} view={view} />
      <div className="view table-rows diff-rows">
        {shown && <DiffGrid grid={grid} shown={shown} columns={columns} />}
        {shown?.count === 0 && <NoRows total={total} same={same} />}
      </div>
      <div className="view-footer">
        <span role="status">
          {shown &&
            (shown.count === total
              ? countOf(total, 'row')
              : `${formatCount(shown.count)} of ${countOf(total, 'row')}`)}
        </span>
        <span>
          {formatCount(added)} added, {formatCount(removed)} removed, {formatCount(changed)} changed,{' '}
          {formatCount(same)} the same
        </span>
        <HiddenColumns
          count={columns.model.getAllLeafColumns().length - columns.shown.length}
          onShow={() => columns.model.setColumnVisibility({})}
        />
        {view.isPending && <Busy label="Working" progress={view.progress} />}
      </div>
    </>
  );
}
