import { clamp } from '../../../common/numbers';
import { cellAt, panned, rangeInView, zoomed, type Cell, type Frame, type Point, type Span } from './camera';
import type { Stage } from './stage';

interface KeyPress {
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
}

const SHIFTED_STEP = 10;

function screenful({ extent, cell }: Span): number {
  return Math.max(1, Math.floor(extent / cell) - 1);
}

/** Where a key takes the cursor; undefined for a key that does not move it. The first press only shows it. */
export function movedCursor(
  press: KeyPress,
  cursor: Cell | undefined,
  { rows, columns }: Frame,
): Cell | undefined {
  const toEdge = press.ctrlKey || press.metaKey;
  const step = toEdge ? Infinity : press.shiftKey ? SHIFTED_STEP : 1;
  const moves: Readonly<Record<string, readonly [down: number, right: number]>> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: press.shiftKey ? [0, -screenful(columns)] : [-screenful(rows), 0],
    PageDown: press.shiftKey ? [0, screenful(columns)] : [screenful(rows), 0],
    Home: [toEdge ? -Infinity : 0, -Infinity],
    End: [toEdge ? Infinity : 0, Infinity],
  };
  const move = moves[press.key];
  if (!move) return undefined;
  const along = (span: Span, from: number | undefined, by: number): number => {
    const target = from === undefined ? rangeInView(span)[0] + (Number.isFinite(by) ? 0 : by) : from + by;
    return clamp(target, 0, span.count - 1);
  };
  return { row: along(rows, cursor?.row, move[0]), column: along(columns, cursor?.column, move[1]) };
}

export interface Hover {
  readonly cell: Cell;
  readonly at: Point;
}

export interface PointerActions {
  readonly onHover: (hover: Hover | undefined) => void;
  readonly onChoose: (cell: Cell) => void;
}

// A press that moves less than this is a click.
const DRAG_PIXELS = 4;
const PIXELS_PER_LINE = 32;
// Wheel pixels that double the zoom. A pinch on a trackpad arrives as a wheel with Ctrl, in smaller steps.
const DOUBLING = { wheel: 240, pinch: 70 } as const;
const DOUBLE_CLICK_ZOOM = 4;

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The wheel zooms over the cells, and scrolls an axis over its labels or with Shift. */
function turnWheel(stage: Stage, event: WheelEvent): void {
  const { camera, viewport, frame } = stage;
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [x, y, at] = [event.deltaX * unit, event.deltaY * unit, pointOf(event)];
  const isSideways = event.shiftKey || Math.abs(x) > Math.abs(y) || at.y < frame.rows.start;
  if (!event.ctrlKey && isSideways) stage.move(panned(camera, viewport, { x: x || y, y: 0 }));
  else if (!event.ctrlKey && at.x < frame.columns.start) stage.move(panned(camera, viewport, { x: 0, y }));
  else {
    const doublings = -y / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel);
    stage.move(zoomed(camera, viewport, 2 ** clamp(doublings, -1, 1), at));
  }
}

/** Drag, wheel, pinch, hover and click, until the signal aborts. */
export function listenToPointer(
  canvas: HTMLCanvasElement,
  stage: Stage,
  actions: PointerActions,
  signal: AbortSignal,
): void {
  const pressed = new Map<number, Point>();
  let isDragging = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });

  function drag(pointer: number, from: Point, to: Point): void {
    isDragging ||= distance(from, to) >= DRAG_PIXELS;
    if (!isDragging) return;
    const other = [...pressed].find(([id]) => id !== pointer)?.[1];
    pressed.set(pointer, to);
    stage.move(
      other
        ? zoomed(stage.camera, stage.viewport, (distance(to, other) + 1) / (distance(from, other) + 1), other)
        : panned(stage.camera, stage.viewport, { x: from.x - to.x, y: from.y - to.y }),
    );
  }

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    isDragging = pressed.size > 0;
    pressed.set(event.pointerId, pointOf(event));
  });
  on('pointermove', (event) => {
    const [from, at] = [pressed.get(event.pointerId), pointOf(event)];
    const cell = cellAt(stage.frame, at);
    if (from) drag(event.pointerId, from, at);
    else actions.onHover(cell && { cell, at });
  });
  on('pointerup', (event) => {
    const cell = cellAt(stage.frame, pointOf(event));
    if (pressed.delete(event.pointerId) && !isDragging && cell) actions.onChoose(cell);
  });
  on('pointercancel', (event) => pressed.delete(event.pointerId));
  on('pointerleave', () => actions.onHover(undefined));
  on('dblclick', () => stage.glide(DOUBLE_CLICK_ZOOM));
  on('wheel', (event) => {
    event.preventDefault();
    turnWheel(stage, event);
  });
}
