import { useRef, useState, type RefObject } from 'react';
import { atOffset, scrolledTo, type RowScroll, type ScrollGeometry } from './row-scroll';

export const HEADER_HEIGHT = 32;

export interface RowScroller {
  readonly scroll: RowScroll;
  readonly geometry: ScrollGeometry;
  /** `choose` gets the present offset and the height for rows, both as of this moment. */
  readonly scrollTo: (choose: (offset: number, viewport: number) => number) => void;
  /** Call it when the element has scrolled or changed size. */
  readonly follow: (element: HTMLElement) => void;
  /** Exact small moves let the thumb drift from its scaled place. Call it when scrolling rests. */
  readonly settle: () => void;
}

/** Ties the scrolling of `row-scroll.ts` to an element. */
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

  function follow(element: HTMLElement): void {
    const geometry = measure(element);
    setViewport(geometry.viewport);
    if (element.scrollTop !== latest.current.scrollTop)
      update(scrolledTo(latest.current, element.scrollTop, geometry));
  }

  function settle(): void {
    if (Math.abs(latest.current.offset - latest.current.scrollTop) > 1) scrollTo((offset) => offset);
  }

  return { scroll, geometry: { rowCount, viewport }, scrollTo, follow, settle };
}
