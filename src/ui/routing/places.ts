import { tableHref, type RouteParams } from './route';
import { useRouter } from './router';

const lastViews = new Map<string, RouteParams>();

/** A table as it was last filtered and sorted. The one on screen starts afresh. */
export function returnHref(table: string): string {
  return tableHref(table, lastViews.get(table.toLowerCase()));
}

/** A filter was written for the files that were open. */
export function forgetLastViews(): void {
  lastViews.clear();
}

interface ScrolledList {
  /** Finds the element again after its view has been drawn anew. */
  readonly className: string;
  readonly index: number;
  readonly top: number;
  readonly left: number;
}

// A list that has come back is held in place this long, as parts of its view may still be arriving.
const SETTLING_MS = 1000;

const scrolled = new Map<Element, ScrolledList>();
const listsByEntry = new Map<string, ScrolledList[]>();
let restoring: AbortController | undefined;

function listsOfClass(className: string): Element[] {
  return [...(document.querySelector('main')?.getElementsByClassName(className) ?? [])];
}

function noteScroll({ target }: Event): void {
  // A grid keeps its own place, which in a long table is not the element's.
  if (!(target instanceof Element) || target.role === 'grid') return;
  const [className = ''] = target.classList;
  const index = listsOfClass(className).indexOf(target);
  if (index >= 0) scrolled.set(target, { className, index, top: target.scrollTop, left: target.scrollLeft });
}

/** A view's content arrives bit by bit, so this goes on until all is in place or the user takes over. */
function restore(lists: readonly ScrolledList[]): void {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function place(): void {
    const reached = lists.map(({ className, index, top, left }) => {
      const list = listsOfClass(className)[index];
      list?.scrollTo(left, top);
      return list !== undefined && list.scrollTop > top - 1;
    });
    if (reached.every(Boolean)) timer ??= setTimeout(stop, SETTLING_MS);
    else {
      clearTimeout(timer);
      timer = undefined;
    }
  }
  const observer = new MutationObserver(place);
  observer.observe(document.body, { childList: true, subtree: true });
  controller.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    window.addEventListener(type, stop, { capture: true, passive: true, signal: controller.signal });
  restoring = controller;
  place();
}

/** Keeps each table's last filter for `returnHref`, and the scroll of every list and panel for Back. */
export function keepPlaces(): void {
  window.addEventListener('scroll', noteScroll, { capture: true, passive: true });
  useRouter.subscribe((now, left) => {
    if (now.entry === left.entry) return;
    const [view, table] = left.route.path;
    const { q, sort } = left.route.params;
    if (view === 'table' && table) lastViews.set(table.toLowerCase(), { q, sort });
    if (now.route.path[0] === 'table') lastViews.delete(now.route.path[1]?.toLowerCase() ?? '');

    for (const list of scrolled.keys()) if (!list.isConnected) scrolled.delete(list);
    // An entry that is left before its lists have come back keeps their places.
    if (restoring?.signal.aborted !== false) listsByEntry.set(left.entry, [...scrolled.values()]);
    restoring?.abort();
    const lists = listsByEntry.get(now.entry);
    if (lists?.length) restore(lists);
  });
}
