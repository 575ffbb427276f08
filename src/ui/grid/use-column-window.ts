import { useEffectEvent, useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import type { ColumnIndex } from '../../query/table';
import { columnRange } from './column-range';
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

function placeColumn(column: ShownColumn, place: number, shown: readonly ShownColumn[]): PlacedColumn {
  const isPinned = column.pinnedAt !== undefined;
  const classes = [
    'grid-cell',
    column.isNumeric && 'numeric',
    isPinned && 'pinned',
    isPinned && shown[place + 1]?.pinnedAt === undefined && 'last-pinned',
  ];
  const style = { width: column.width, left: column.pinnedAt };
  return { ...column, place, className: classes.filter(Boolean).join(' '), style };
}

export function useColumnWindow(
  scroller: RefObject<HTMLElement | null>,
  shown: readonly ShownColumn[],
): ColumnWindow {
  // Changes only when another column comes into view, so most scroll events render nothing.
  const [view, setView] = useState({ left: 0, width: window.innerWidth });
  const { start, end } = columnRange(shown, view.left, view.width);

  const follow = useEffectEvent(({ scrollLeft: left, clientWidth: width }: HTMLElement) => {
    const range = columnRange(shown, left, width);
    if (range.start !== start || range.end !== end) setView({ left, width });
  });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const onChange = (): void => follow(element);
    // It also reports once at the start, which takes in the new widths.
    const observer = new ResizeObserver(onChange);
    observer.observe(element);
    element.addEventListener('scroll', onChange, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onChange);
    };
  }, [scroller, shown]);

  // Kept across scrolling, so that the cells that stay on screen are not rendered again.
  const all = useMemo(() => shown.map(placeColumn), [shown]);
  return useMemo(() => {
    const pinned = all.filter((column) => column.pinnedAt !== undefined);
    const [first, ...rest] = all.slice(start, end);
    const marginLeft = widthOf(all.slice(pinned.length, start));
    const placed = first ? [...pinned, { ...first, style: { ...first.style, marginLeft } }, ...rest] : pinned;
    const nearby = all.slice(Math.max(pinned.length, start - NEARBY_COLUMNS), end + NEARBY_COLUMNS);
    return {
      placed,
      indexes: placed.map((column) => column.index),
      nearbyIndexes: [...pinned, ...nearby].map((column) => column.index),
      totalWidth: widthOf(all),
    };
  }, [all, start, end]);
}
