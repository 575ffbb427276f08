// These functions are sent to the page as text, so each must stand alone.

/** An element that must be there, with this text if one is given. */
export interface Sight {
  readonly selector: string;
  readonly text?: string;
}

export interface Watch {
  readonly sights: readonly Sight[];
  /** The type of the event that starts the clock. Without one, it starts at once. */
  readonly event?: string;
  readonly timeout: number;
}

/** `elapsed` runs from the event to the end of the first frame that paints all the sights. */
export function startWatch({ sights, event, timeout }: Watch): { elapsed: Promise<number> } {
  const deadline = performance.now() + timeout;
  const isMissing = ({ selector, text }: Sight): boolean => {
    const element = document.querySelector(selector);
    return !element || (text !== undefined && element.textContent !== text);
  };

  const elapsed = new Promise<number>((resolve, reject) => {
    function check(start: number): void {
      const missing = sights.find(isMissing);
      if (!missing) {
        // A task posted within a frame runs after its style, layout and paint, and this one before any other.
        void scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' });
      } else if (performance.now() < deadline) {
        requestAnimationFrame(() => check(start));
      } else {
        const found = document.querySelector(missing.selector)?.textContent ?? 'nothing';
        reject(
          new Error(`Expected ${missing.text ?? 'an element'} at ${missing.selector}, and found ${found}.`),
        );
      }
    }
    function begin(start: number): void {
      requestAnimationFrame(() => check(start));
    }

    if (event === undefined) begin(performance.now());
    else if (!sights.some(isMissing)) reject(new Error('The result was there before the action.'));
    else addEventListener(event, ({ timeStamp }) => begin(timeStamp), { capture: true, once: true });
  });
  return { elapsed };
}

/** Scrolls sideways until the grid has drawn this header, and centres it. */
export async function revealHeader(selector: string): Promise<void> {
  const grid = document.querySelector('[role=grid]');
  if (!grid) throw new Error('There is no grid.');
  for (let left = 0; left < grid.scrollWidth; left += grid.clientWidth / 2) {
    grid.scrollTo({ left });
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const header = document.querySelector(selector);
    if (header) return header.scrollIntoView({ inline: 'center', block: 'nearest' });
  }
  throw new Error(`The grid has no ${selector}.`);
}

/** Whether nothing covers or clips the top and the bottom of the element. */
export function isInFullView(selector: string): boolean {
  const element = document.querySelector(selector);
  if (!element) return false;
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}

/** Leaves a mark in the trace at each event of this type, until aborted. */
export function markEvents({ event, mark }: { event: string; mark: string }): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  addEventListener(event, () => console.timeStamp(mark), { capture: true, passive: true, signal });
  return controller;
}
