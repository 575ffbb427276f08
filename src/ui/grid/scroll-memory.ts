export interface ScrollPlace {
  readonly offset: number;
  readonly left: number;
  readonly focusedColumn: number;
}

// Browsers keep about 50 history entries a tab.
const KEPT_ENTRIES = 100;

const places = new Map<string, ScrollPlace>();

/** Where a history entry's grid was when it was left, for Back and Forward. */
export function recallScroll(entry: string): ScrollPlace | undefined {
  return places.get(entry);
}

export function rememberScroll(entry: string, place: ScrollPlace): void {
  places.set(entry, place);
  const [oldest] = places.keys();
  if (places.size > KEPT_ENTRIES && oldest !== undefined) places.delete(oldest);
}
