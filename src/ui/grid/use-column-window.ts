import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useMemo, type RefObject } from 'react';
import type { ColumnIndex } from '../../query/table';
import { widthOf, type ShownColumn } from './use-grid-columns';

export interface PlacedColumn extends ShownColumn {
  /** Its place among the shown columns. */
  readonly place: number;
  readonly className: string;
  readonly style: { readonly width: number; readonly left?: number; readonly marginLeft?: number };
}

export interface ColumnWindow {
  /** The pinned columns, then those on or near the screen. */
  readonly placed: readonly PlacedColumn[];
  readonly indexes: readonly ColumnIndex[];
  readonly nearbyIndexes: readonly ColumnIndex[];
  readonly totalWidth: number;
}

const NEARBY_COLUMNS = 6;

function placeColumn(
  column: ShownColumn,
  place: number,
  gap: number | undefined,
  isLastPinned: boolean,
): PlacedColumn {
  const classes = [
    'grid-cell',
    column.isNumeric && 'numeric',
    column.pinnedAt !== undefined && 'pinned',
    isLastPinned && 'last-pinned',
  ];
  const style = { width: column.width, left: column.pinnedAt, marginLeft: gap };
  return { ...column, place, className: classes.filter(Boolean).join(' '), style };
}

export function useColumnWindow(
  scroller: RefObject<HTMLElement | null>,
  shown: readonly ShownColumn[],
): ColumnWindow {
  const pinnedCount = shown.filter((column) => column.pinnedAt !== undefined).length;
  const virtualizer = useVirtualizer({
    horizontal: true,
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: (place) => shown[place]?.width ?? 0,
    // A new function here is what makes the virtualizer take the widths again.
    getItemKey: useCallback((place: number) => shown[place]?.name ?? place, [shown]),
    initialRect: { width: window.innerWidth, height: 0 },
    overscan: 1,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  const start = Math.max(pinnedCount, items[0]?.index ?? 0);
  const end = (items.at(-1)?.index ?? 0) + 1;

  return useMemo(() => {
    const pinned = shown.slice(0, pinnedCount);
    const gap = widthOf(shown.slice(pinnedCount, start));
    const placed = [
      ...pinned.map((column, place) => placeColumn(column, place, undefined, place === pinnedCount - 1)),
      ...shown
        .slice(start, end)
        .map((column, step) => placeColumn(column, start + step, step === 0 ? gap : undefined, false)),
    ];
    const nearby = shown.slice(Math.max(pinnedCount, start - NEARBY_COLUMNS), end + NEARBY_COLUMNS);

    return {
      placed,
      indexes: placed.map((column) => column.index),
      nearbyIndexes: [...pinned, ...nearby].map((column) => column.index),
      totalWidth: widthOf(shown),
    };
  }, [shown, pinnedCount, start, end]);
}
