import { useRef, useState, type RefObject } from 'react';
import { clamp } from '../../common/numbers';

export const ROW_HEIGHT = 28;
export const HEADER_HEIGHT = 32;

// Browsers cap an element's height: Chromium at about 16 million px on a 2× screen.
const MAX_SPACER = 8_000_000;
// Wheels and keys move less than this at once; one pixel of the scrollbar's thumb moves more.
const SMALL_MOVE = 3000;
// Both ends scroll one to one, so the first and last rows are reached without a jump.
const EXACT_EDGE = 100_000;

export interface ScrollGeometry {
  readonly rowCount: number;
  /** The height that rows can use, below the header. */
  readonly viewport: number;
}

export interface RowScroll {
  /** Where the browser has scrolled the spacer. */
  readonly scrollTop: number;
  /** Where that is in the rows at their full height. The two differ only in very long tables. */
  readonly offset: number;
}

export function spacerHeight(rowCount: number): number {
  return Math.min(rowCount * ROW_HEIGHT, MAX_SPACER);
}

function limits({ rowCount, viewport }: ScrollGeometry): { maxTop: number; maxOffset: number } {
  return {
    maxTop: Math.max(0, spacerHeight(rowCount) - viewport),
    maxOffset: Math.max(0, rowCount * ROW_HEIGHT - viewport),
  };
}

function rescale(value: number, from: number, to: number): number {
  if (from === to || value <= EXACT_EDGE) return value;
  if (value >= from - EXACT_EDGE) return to - (from - value);
  return Math.round(EXACT_EDGE + ((value - EXACT_EDGE) * (to - 2 * EXACT_EDGE)) / (from - 2 * EXACT_EDGE));
}

/** After the browser has scrolled: small moves are exact, large jumps are scaled. */
export function scrolledTo(previous: RowScroll, scrollTop: number, geometry: ScrollGeometry): RowScroll {
  const { maxTop, maxOffset } = limits(geometry);
  const move = scrollTop - previous.scrollTop;
  const isExact = maxTop < maxOffset && Math.abs(move) <= SMALL_MOVE && scrollTop > 0 && scrollTop < maxTop;
  const offset = isExact ? previous.offset + move : rescale(scrollTop, maxTop, maxOffset);
  return { scrollTop, offset: clamp(offset, 0, maxOffset) };
}

export function atOffset(offset: number, geometry: ScrollGeometry): RowScroll {
  const { maxTop, maxOffset } = limits(geometry);
  const allowed = clamp(offset, 0, maxOffset);
  return { scrollTop: rescale(allowed, maxOffset, maxTop), offset: allowed };
}

/** The offset nearest to the present one that shows the whole row. */
export function offsetShowing(position: number, offset: number, viewport: number): number {
  const top = position * ROW_HEIGHT;
  return Math.min(top, Math.max(offset, top + ROW_HEIGHT - viewport));
}

export function visibleRows(
  offset: number,
  geometry: ScrollGeometry,
  overscan: number,
): { start: number; end: number } {
  return {
    start: clamp(Math.floor(offset / ROW_HEIGHT) - overscan, 0, geometry.rowCount),
    end: clamp(Math.ceil((offset + geometry.viewport) / ROW_HEIGHT) + overscan, 0, geometry.rowCount),
  };
}

export interface ScrollPlace {
  readonly offset: number;
  readonly left: number;
  readonly focusedColumn: number;
}

// Three numbers for each step that the user takes, which needs no bound.
const places = new Map<string, ScrollPlace>();

/** Where the grid was when a history entry, or a view, was left. */
export function recallScroll(entry: string): ScrollPlace | undefined {
  return places.get(entry);
}

export function rememberScroll(entry: string, place: ScrollPlace): void {
  places.set(entry, place);
}

export interface RowScroller {
  readonly scroll: RowScroll;
  readonly geometry: ScrollGeometry;
  /** `choose` gets the present offset and the height for rows, both as of this moment. */
  readonly scrollTo: (choose: (offset: number, viewport: number) => number) => void;
  /** Unlike `scrollTo`, it forces no layout where the grid is there already. */
  readonly scrollToTop: () => void;
  /** Call it when the element has scrolled or changed size. */
  readonly follow: (element: HTMLElement) => void;
  /** Exact small moves let the thumb drift from its scaled place. Call it when scrolling rests. */
  readonly settle: () => void;
}

/** Ties the scrolling to an element. */
export function useRowScroll(scroller: RefObject<HTMLElement | null>, rowCount: number): RowScroller {
  const [scroll, setScroll] = useState<RowScroll>({ scrollTop: 0, offset: 0 });
  const [viewport, setViewport] = useState(window.innerHeight);
  const latest = useRef(scroll);

  const measure = (element: HTMLElement): ScrollGeometry => ({
    rowCount,
    viewport: element.clientHeight - HEADER_HEIGHT,
  });

  function update(next: RowScroll): void {
    if (next.scrollTop === latest.current.scrollTop && next.offset === latest.current.offset) return;
    latest.current = next;
    setScroll(next);
  }

  const scrollTo: RowScroller['scrollTo'] = (choose) => {
    const element = scroller.current;
    if (!element) return;
    const geometry = measure(element);
    const { scrollTop, offset } = atOffset(choose(latest.current.offset, geometry.viewport), geometry);
    element.scrollTo({ top: scrollTop });
    update({ scrollTop: element.scrollTop, offset });
  };

  function scrollToTop(): void {
    if (latest.current.scrollTop > 0) scrollTo(() => 0);
  }

  function follow(element: HTMLElement): void {
    const geometry = measure(element);
    setViewport(geometry.viewport);
    if (element.scrollTop !== latest.current.scrollTop)
      update(scrolledTo(latest.current, element.scrollTop, geometry));
  }

  function settle(): void {
    if (Math.abs(latest.current.offset - latest.current.scrollTop) > 1) scrollTo((offset) => offset);
  }

  return { scroll, geometry: { rowCount, viewport }, scrollTo, scrollToTop, follow, settle };
}
