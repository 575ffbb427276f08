import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { atOffset, scrolledTo, type RowScroll, type ScrollGeometry } from './row-scroll';

export const HEADER_HEIGHT = 32;

export interface RowScroller {
  readonly scroll: RowScroll;
  readonly geometry: ScrollGeometry;
  /** `choose` gets the present offset and the height for rows, both as of this moment. */
  readonly scrollTo: (choose: (offset: number, viewport: number) => number) => void;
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

  const onScroll = useEffectEvent((element: HTMLElement) => {
    if (element.scrollTop === latest.current.scrollTop) return;
    update(scrolledTo(latest.current, element.scrollTop, measure(element)));
  });
  // Exact small moves let the thumb drift from its scaled place; it goes back when scrolling rests.
  const onScrollEnd = useEffectEvent(() => {
    if (Math.abs(latest.current.offset - latest.current.scrollTop) > 1) scrollTo((offset) => offset);
  });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setViewport(element.clientHeight - HEADER_HEIGHT));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scroller]);

  useEffect(() => {
    const element = scroller.current;
    const controller = new AbortController();
    element?.addEventListener('scroll', () => onScroll(element), {
      passive: true,
      signal: controller.signal,
    });
    element?.addEventListener('scrollend', () => onScrollEnd(), { signal: controller.signal });
    return () => controller.abort();
  }, [scroller]);

  return { scroll, geometry: { rowCount, viewport }, scrollTo };
}
