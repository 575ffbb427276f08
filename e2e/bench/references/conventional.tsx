// The usual way to build a viewer: an object for each row, in TanStack Table's own row models.
import {
  columnFilteringFeature,
  createFilteredRowModel,
  createSortedRowModel,
  filterFn_includesString,
  globalFilteringFeature,
  rowSortingFeature,
  sortFn_text,
  tableFeatures,
  useTable,
  type ColumnDef,
  type ReactTable,
} from '@tanstack/react-table';
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { useRef, useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { decodeRows, type PlainColumn, type PlainRow } from './decode-rows';

/** Spell's columns, put in by the build. */
declare const COLUMNS: readonly PlainColumn[];

const ROW_HEIGHT = 28;
const COLUMN_WIDTH = 140;

const features = tableFeatures({
  rowSortingFeature,
  columnFilteringFeature,
  globalFilteringFeature,
  sortedRowModel: createSortedRowModel(),
  filteredRowModel: createFilteredRowModel(),
  filterFns: { includesString: filterFn_includesString },
});

const definitions = COLUMNS.map(({ name, type }): ColumnDef<typeof features, PlainRow> => ({
  accessorKey: name,
  // The faster of TanStack's two orders for text. The app's is natural, like the slower one.
  sortFn: type === 'string' ? sortFn_text : 'auto',
}));

const withPinnedId = (range: Range): number[] => [...new Set([0, ...defaultRangeExtractor(range)])];

function Grid({ table }: { table: ReactTable<typeof features, PlainRow> }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const { rows } = table.getRowModel();
  const columns = table.getAllLeafColumns();
  const getScrollElement = (): HTMLElement | null => scroller.current;
  const down = useVirtualizer({
    count: rows.length,
    getScrollElement,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement,
    estimateSize: () => COLUMN_WIDTH,
    rangeExtractor: withPinnedId,
  });
  const width = across.getTotalSize();
  const placed = across.getVirtualItems().flatMap(({ index, start }) => {
    const column = columns[index];
    return column ? { column, place: index + 1, style: { left: start, width: COLUMN_WIDTH } } : [];
  });

  return (
    <div ref={scroller} role="grid" aria-label="Spell" aria-rowcount={rows.length + 1}>
      <div role="row" aria-rowindex={1} style={{ width }}>
        {placed.map(({ column, place, style }) => (
          <div
            key={place}
            role="columnheader"
            aria-label={column.id}
            aria-colindex={place}
            style={style}
            onClick={column.getToggleSortingHandler()}
          >
            {column.id}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ width, height: down.getTotalSize() }}>
        {down.getVirtualItems().map(({ index, start }) => (
          <div key={index} role="row" aria-rowindex={index + 2} style={{ top: start }}>
            {placed.map(({ column, place, style }) => (
              <div key={place} role="gridcell" aria-colindex={place} style={style}>
                {rows[index]?.getValue<string | number>(column.id)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Viewer(): ReactElement {
  const [data, setData] = useState<PlainRow[]>([]);
  const table = useTable({
    features,
    columns: definitions,
    data,
    globalFilterFn: 'includesString',
    sortDescFirst: false,
  });

  async function open(file: File | undefined): Promise<void> {
    if (file) setData(decodeRows(await file.arrayBuffer(), COLUMNS));
  }

  return (
    <>
      <input type="file" aria-label="Open files" onChange={({ target }) => void open(target.files?.[0])} />
      <input aria-label="Filter" onChange={({ target }) => table.setGlobalFilter(target.value)} />
      {data.length > 0 && <Grid table={table} />}
    </>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Viewer />);
