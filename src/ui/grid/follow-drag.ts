import { clamp } from '../../common/numbers';
import { HEADER_HEIGHT } from './row-scroll';

// A window that fills the screen leaves the pointer no way past the grid's edge.
const EDGE = 8;
// Of the distance past the edge, for each frame.
const SPEED = 0.4;

/** Scrolls a step toward a pointer that is past an edge of the rows, and gives the element nearest to it. */
export function scrollToward(grid: Element, x: number, y: number | undefined, edge = EDGE): Element | null {
  const { left, top } = grid.getBoundingClientRect();
  const insideX = clamp(x, left + edge, left + grid.clientWidth - edge);
  const insideY = clamp(y ?? 0, top + HEADER_HEIGHT + 1, top + grid.clientHeight - edge);
  grid.scrollBy((x - insideX) * SPEED, ((y ?? insideY) - insideY) * SPEED);
  return document.elementFromPoint(insideX, insideY);
}

/** Until the button is let go, reports what the pointer is over, and scrolls while it rests past an edge. */
export function followDrag(grid: Element, press: MouseEvent, onReach: (element: Element) => void): void {
  const dragging = new AbortController();
  const options = { signal: dragging.signal };
  let pointer: MouseEvent | undefined;
  function step(): void {
    const element = pointer && scrollToward(grid, pointer.clientX, pointer.clientY);
    if (element) onReach(element);
  }
  function eachFrame(): void {
    if (dragging.signal.aborted) return;
    step();
    requestAnimationFrame(eachFrame);
  }
  function onMove(event: MouseEvent): void {
    // A click that trembles is no drag.
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (pointer || distance > EDGE / 2) pointer = event;
  }
  function onRelease(): void {
    dragging.abort();
    step();
  }
  window.addEventListener('mousemove', onMove, options);
  window.addEventListener('mouseup', onRelease, options);
  window.addEventListener('blur', onRelease, options);
  requestAnimationFrame(eachFrame);
}
