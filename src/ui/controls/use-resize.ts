import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';

/** Calls `onResize` at the start, when the element changes size, and when `contents` changes. */
export function useResize(
  target: RefObject<HTMLElement | null>,
  onResize: (element: HTMLElement) => void,
  contents?: unknown,
): void {
  const report = useEffectEvent(onResize);
  useLayoutEffect(() => {
    const element = target.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => report(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [target, contents]);
}
