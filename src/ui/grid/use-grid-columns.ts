import {
  columnOrderingFeature,
  columnPinningFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type Column,
  type ColumnDef,
  type ReactTable,
  type SortingState,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import type { ColumnIndex } from '../../worker/contract';

export interface GridColumn {
  readonly name: string;
  readonly index: ColumnIndex;
  readonly width: number;
  readonly isNumeric: boolean;
  readonly isGuess?: boolean;
  readonly tip?: string;
}

/** How the user has arranged a grid's columns, all by name. */
export interface ColumnLayout {
  readonly visibility: Readonly<Record<string, boolean>>;
  readonly order: readonly string[];
  readonly pinned: readonly string[];
  readonly widths: Readonly<Record<string, number>>;
}

const features = tableFeatures({
  columnOrderingFeature,
  columnPinningFeature,
  columnSizingFeature,
  columnResizingFeature,
  columnVisibilityFeature,
  rowSortingFeature,
});

type NoRow = Record<string, never>;
export type ColumnModel = ReactTable<typeof features, NoRow>;

export interface ShownColumn extends GridColumn {
  /** TanStack's column, which sorts, pins and hides it. */
  readonly control: Column<typeof features, NoRow>;
  /** The sticky offset of a pinned column. */
  readonly pinnedAt?: number;
}

export interface GridColumns {
  readonly model: ColumnModel;
  /** Pinned first, at their present widths. */
  readonly shown: readonly ShownColumn[];
  readonly sorting: SortingState;
  /** Puts a column where another is now. */
  readonly move: (name: string, targetName: string) => void;
}

export interface GridColumnsOptions {
  readonly columns: readonly GridColumn[];
  readonly layout: ColumnLayout;
  readonly onLayoutChange: (change: Partial<ColumnLayout>) => void;
  readonly sorting: SortingState;
  readonly onSortingChange: (sorting: SortingState) => void;
}

// The rows stay in the worker; TanStack Table is given the columns alone.
const NO_ROWS: NoRow[] = [];
const MIN_WIDTH = 44;

export function widthOf(columns: readonly ShownColumn[]): number {
  return columns.reduce((sum, column) => sum + column.width, 0);
}

function moved(names: readonly string[], name: string, targetName: string): string[] {
  return names.filter((other) => other !== name).toSpliced(names.indexOf(targetName), 0, name);
}

export function useGridColumns(options: GridColumnsOptions): GridColumns {
  const { columns, layout, onLayoutChange, sorting, onSortingChange } = options;
  const definitions = useMemo(
    () =>
      columns.map(({ name, width }): ColumnDef<typeof features, NoRow> => ({
        id: name,
        size: width,
        accessorFn: () => name,
      })),
    [columns],
  );
  // Apart from the sorting, which would otherwise make every header, and with it every cell, anew.
  const state = useMemo(
    () => ({
      columnVisibility: layout.visibility,
      columnOrder: [...layout.order],
      columnPinning: { start: [...layout.pinned], end: [] },
      columnSizing: layout.widths,
    }),
    [layout],
  );
  const model = useTable({
    features,
    columns: definitions,
    data: NO_ROWS,
    state: { ...state, sorting },
    defaultColumn: { minSize: MIN_WIDTH },
    columnResizeMode: 'onChange',
    manualSorting: true,
    sortDescFirst: false,
    onSortingChange: (change) => onSortingChange(functionalUpdate(change, sorting)),
    onColumnVisibilityChange: (change) =>
      onLayoutChange({ visibility: functionalUpdate(change, state.columnVisibility) }),
    onColumnOrderChange: (change) => onLayoutChange({ order: functionalUpdate(change, state.columnOrder) }),
    onColumnPinningChange: (change) =>
      onLayoutChange({ pinned: functionalUpdate(change, state.columnPinning).start }),
    onColumnSizingChange: (change) =>
      onLayoutChange({ widths: functionalUpdate(change, state.columnSizing) }),
  });

  // Not its headers, which take long to make for a wide table and serve only for resizing.
  const [start, center] = [model.getStartVisibleLeafColumns(), model.getCenterVisibleLeafColumns()];
  const shown = useMemo(() => {
    const byName = new Map(columns.map((column) => [column.name, column]));
    const placed: ShownColumn[] = [];
    for (const control of [...start, ...center]) {
      const column = byName.get(control.id);
      if (!column) continue;
      const width = Math.max(MIN_WIDTH, layout.widths[column.name] ?? column.width);
      placed.push({
        ...column,
        control,
        width,
        pinnedAt: start.includes(control) ? widthOf(placed) : undefined,
      });
    }
    return placed;
  }, [columns, start, center, layout]);

  const move = (name: string, targetName: string): void => {
    const { pinned } = layout;
    if (pinned.includes(targetName)) {
      onLayoutChange({ pinned: moved(pinned, name, targetName) });
    } else {
      const order = moved(
        model.getAllLeafColumns().map((column) => column.id),
        name,
        targetName,
      );
      onLayoutChange({ order, pinned: pinned.filter((other) => other !== name) });
    }
  };

  return { model, shown, sorting, move };
}
