import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { widthOf, type ShownColumn } from './use-grid-columns';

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

  const onResize = useEffectEvent(() => {
    const last = revealed.current;
    if (last && last.left === scroller.current?.scrollLeft) reveal(last.place);
  });
  useEffect(() => {
    const observer = new ResizeObserver(() => onResize());
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [scroller]);

  return reveal;
}
