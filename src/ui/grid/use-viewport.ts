import { useEffectEvent, useLayoutEffect, type RefObject, type UIEvent } from 'react';
import { flushSync } from 'react-dom';

/**
 * Calls `follow` when the element scrolls or changes size, or `contents` does. Gives the scroll handler,
 * which renders at once: the frame that scrolls then shows the new cells, and lays out only once.
 */
export function useViewport(
  scroller: RefObject<HTMLElement | null>,
  contents: unknown,
  follow: (element: HTMLElement) => void,
): (event: UIEvent<HTMLElement>) => void {
  const onResize = useEffectEvent(follow);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    // It also reports once at the start.
    const observer = new ResizeObserver(() => onResize(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scroller, contents]);
  return ({ currentTarget }) => flushSync(() => follow(currentTarget));
}
