import { useMemo, useRef, useState, type RefObject } from 'react';
import type { ColumnIndex } from '../../worker/contract';
import { useResize } from '../controls/use-resize';
import { widthOf, type ShownColumn } from './use-grid-columns';
import { widthClass } from './width-class';

/** The columns to draw, by place. `end` is not among them. */
export interface ColumnRange {
  readonly start: number;
  readonly end: number;
}

/** The unpinned columns that a viewport shows, and one more on each side. */
export function columnRange(
  columns: readonly { readonly width: number; readonly pinnedAt?: number }[],
  scrollLeft: number,
  viewport: number,
): ColumnRange {
  let pinnedCount = 0;
  let hiddenUntil = scrollLeft;
  let [start, end, edge] = [0, 0, 0];
  for (const { width, pinnedAt } of columns) {
    if (edge >= scrollLeft + viewport && pinnedAt === undefined) break;
    edge += width;
    end++;
    if (pinnedAt !== undefined) [pinnedCount, hiddenUntil] = [end, scrollLeft + edge];
    if (edge <= hiddenUntil) start = end;
  }
  return { start: Math.max(pinnedCount, start - 1), end: Math.min(columns.length, end + 1) };
}

const PINNED_SHARE = 0.6;

/** How many of the pinned columns can stay in place and still leave room for the rest to scroll. */
function stickingCount(
  columns: readonly { readonly width: number; readonly pinnedAt?: number }[],
  viewport: number,
): number {
  return columns.filter(
    ({ width, pinnedAt }) => pinnedAt !== undefined && pinnedAt + width <= viewport * PINNED_SHARE,
  ).length;
}

export interface PlacedColumn extends ShownColumn {
  /** Its place among the shown columns. */
  readonly place: number;
  readonly className: string;
  readonly style: { readonly left?: number } | undefined;
}

export interface DrawnColumns {
  readonly pinned: readonly PlacedColumn[];
  /** The width of the columns between the two lists. */
  readonly gap: number;
  /** Those on or near the screen. */
  readonly scrolled: readonly PlacedColumn[];
}

export interface ColumnWindow {
  /** As they were given, but a pinned column for which there is no room scrolls. */
  readonly shown: readonly ShownColumn[];
  readonly drawn: DrawnColumns;
  readonly indexes: readonly ColumnIndex[];
  /** Those of the drawn columns, and of this many more on each side. */
  readonly indexesWithin: (distance: number) => ColumnIndex[];
  readonly totalWidth: number;
  /** Call it when the element has scrolled or changed size. */
  readonly follow: (element: HTMLElement) => void;
}

function placeColumn(column: ShownColumn, place: number, shown: readonly ShownColumn[]): PlacedColumn {
  const isPinned = column.pinnedAt !== undefined;
  const classes = [
    'grid-cell',
    widthClass(column.width),
    column.isNumeric && 'numeric',
    isPinned && 'pinned',
    isPinned && shown[place + 1]?.pinnedAt === undefined && 'last-pinned',
  ];
  const style = isPinned ? { left: column.pinnedAt } : undefined;
  return { ...column, place, className: classes.filter(Boolean).join(' '), style };
}

export function useColumnWindow(arranged: readonly ShownColumn[]): ColumnWindow {
  // Changes only when another column comes into view, so most scroll events render nothing.
  const [view, setView] = useState({ left: 0, width: window.innerWidth });
  const sticking = stickingCount(arranged, view.width);
  const shown = useMemo(
    () => arranged.map((column, place) => (place < sticking ? column : { ...column, pinnedAt: undefined })),
    [arranged, sticking],
  );
  const { start, end } = columnRange(shown, view.left, view.width);

  function follow({ scrollLeft: left, clientWidth: width }: HTMLElement): void {
    const range = columnRange(shown, left, width);
    if (range.start !== start || range.end !== end || stickingCount(arranged, width) !== sticking)
      setView({ left, width });
  }

  // Kept across scrolling, so that the cells that stay on screen are not rendered again.
  const all = useMemo(() => shown.map(placeColumn), [shown]);
  const inView = useMemo(() => {
    const pinned = all.filter((column) => column.pinnedAt !== undefined);
    const scrolled = all.slice(start, end);
    const indexesWithin = (distance: number): ColumnIndex[] =>
      [...pinned, ...all.slice(Math.max(pinned.length, start - distance), end + distance)].map(
        (column) => column.index,
      );
    return {
      drawn: { pinned, gap: widthOf(all.slice(pinned.length, start)), scrolled },
      indexes: indexesWithin(0),
      indexesWithin,
      totalWidth: widthOf(all),
    };
  }, [all, start, end]);
  return { ...inView, shown, follow };
}

/** Scrolls a column into view by its place, and keeps it there when the record panel takes the room. */
export function useRevealColumn(
  scroller: RefObject<HTMLElement | null>,
  shown: readonly ShownColumn[],
): (place: number) => void {
  const revealed = useRef<{ place: number; left: number }>(undefined);

  function reveal(place: number): void {
    const element = scroller.current;
    revealed.current = undefined;
    if (!element || shown[place]?.pinnedAt !== undefined) return;
    const showsLeftEdge = widthOf(shown.slice(0, place).filter(({ pinnedAt }) => pinnedAt === undefined));
    const showsRightEdge = widthOf(shown.slice(0, place + 1)) - element.clientWidth;
    element.scrollTo({ left: Math.min(showsLeftEdge, Math.max(element.scrollLeft, showsRightEdge)) });
    revealed.current = { place, left: element.scrollLeft };
  }

  useResize(scroller, ({ scrollLeft }) => {
    if (revealed.current?.left === scrollLeft) reveal(revealed.current.place);
  });

  return reveal;
}
