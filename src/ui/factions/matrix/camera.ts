import { clamp } from '../../../common/numbers';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `zoom` is the pixels of a cell, or 0 for the whole matrix; `x` and `y` are the cell at the top left. */
export interface Camera extends Point {
  readonly zoom: number;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly rowCount: number;
  readonly columnCount: number;
}

/** One axis on screen. Lengths are in CSS pixels, and `offset` is in cells. */
export interface Span {
  /** Where the cells begin, after the other axis's labels. */
  readonly start: number;
  readonly extent: number;
  readonly count: number;
  readonly cell: number;
  readonly offset: number;
}

export interface Frame {
  readonly rows: Span;
  readonly columns: Span;
}

export const WHOLE: Camera = { zoom: 0, x: 0, y: 0 };
export const READING_ZOOM = 20;
/** From this size a cell is drawn on whole device pixels, with its letter and its labels. */
export const LETTERED_CELL = 9;
export const MAX_GUTTERS: Point = { x: 190, y: 150 };
const MAX_ZOOM = 44;
// A short axis stretches to fill the room, but no further than this.
const MAX_FITTED_CELL = 28;

function spanOf(
  start: number,
  size: number,
  count: number,
  zoom: number,
  offset: number,
  ratio: number,
): Span {
  const room = Math.max(1, size - start);
  const exact = Math.max(zoom, Math.min(MAX_FITTED_CELL, room / count));
  const cell = exact >= LETTERED_CELL ? Math.floor(exact * ratio + 1e-6) / ratio : exact;
  const extent = Math.min(room, count * cell);
  return { start, extent, count, cell, offset: clamp(offset, 0, count - extent / cell) };
}

export function frameOf({ zoom, x, y }: Camera, viewport: Viewport): Frame {
  const { width, height, pixelRatio, rowCount, columnCount } = viewport;
  const left = Math.round(clamp(width * 0.3, 132, MAX_GUTTERS.x));
  const top = Math.round(clamp(height * 0.26, 96, MAX_GUTTERS.y));
  return {
    rows: spanOf(top, height, rowCount, zoom, y, pixelRatio),
    columns: spanOf(left, width, columnCount, zoom, x, pixelRatio),
  };
}

export function pixelOf({ start, offset, cell }: Span, index: number): number {
  return start + (index - offset) * cell;
}

/** With a fraction. */
function indexAt({ start, offset, cell }: Span, pixel: number): number {
  return offset + (pixel - start) / cell;
}

/** From the first index in view up to, but not including, the end. */
export function rangeInView({ offset, extent, cell, count }: Span): [first: number, end: number] {
  return [Math.floor(offset), Math.min(count, Math.ceil(offset + extent / cell))];
}

export function cellAt({ rows, columns }: Frame, { x, y }: Point): Cell | undefined {
  const covers = ({ start, extent }: Span, pixel: number): boolean =>
    pixel >= start && pixel < start + extent;
  if (!covers(rows, y) || !covers(columns, x)) return undefined;
  return { row: Math.floor(indexAt(rows, y)), column: Math.floor(indexAt(columns, x)) };
}

export function centreOf({ rows, columns }: Frame, cell?: Cell): Point {
  const along = (span: Span, index: number | undefined): number =>
    clamp(
      index === undefined ? span.start + span.extent / 2 : pixelOf(span, index + 0.5),
      span.start,
      span.start + span.extent,
    );
  return { x: along(columns, cell?.column), y: along(rows, cell?.row) };
}

/** Kept within the matrix. */
function settled(camera: Camera, viewport: Viewport): Camera {
  const { rows, columns } = frameOf(camera, viewport);
  return { zoom: camera.zoom, x: columns.offset, y: rows.offset };
}

/** Moves the view by pixels. */
export function panned(camera: Camera, viewport: Viewport, by: Point): Camera {
  const { rows, columns } = frameOf(camera, viewport);
  const moved = {
    zoom: camera.zoom,
    x: columns.offset + by.x / columns.cell,
    y: rows.offset + by.y / rows.cell,
  };
  return settled(moved, viewport);
}

/** What lies under `anchor` stays there. */
export function zoomed(camera: Camera, viewport: Viewport, factor: number, anchor: Point): Camera {
  const whole = frameOf(WHOLE, viewport);
  const least = Math.min(whole.rows.cell, whole.columns.cell);
  const zoom = Math.min(MAX_ZOOM, Math.max(least, camera.zoom) * factor);
  if (zoom <= least) return WHOLE;
  const [from, to] = [frameOf(camera, viewport), frameOf({ ...camera, zoom }, viewport)];
  const held = (axis: keyof Frame, pixel: number): number =>
    indexAt(from[axis], pixel) - (pixel - to[axis].start) / to[axis].cell;
  return settled({ zoom, x: held('columns', anchor.x), y: held('rows', anchor.y) }, viewport);
}

/** Close enough to read, with the cell in the middle. */
export function focusedOn(cell: Cell, viewport: Viewport): Camera {
  const { rows, columns } = frameOf({ ...WHOLE, zoom: READING_ZOOM }, viewport);
  const centred = (span: Span, index: number): number => Math.round(index - span.extent / span.cell / 2);
  return settled(
    { zoom: READING_ZOOM, x: centred(columns, cell.column), y: centred(rows, cell.row) },
    viewport,
  );
}

/** Moved no more than it takes to show the cell. */
export function revealing(camera: Camera, viewport: Viewport, cell: Cell): Camera {
  const { rows, columns } = frameOf(camera, viewport);
  const nearest = (span: Span, index: number): number =>
    clamp(span.offset, index + 1 - span.extent / span.cell, index);
  return settled(
    { zoom: camera.zoom, x: nearest(columns, cell.column), y: nearest(rows, cell.row) },
    viewport,
  );
}

/** The URL's `view`: `all`, or the zoom, column and row. */
export function cameraText({ zoom, x, y }: Camera): string {
  return zoom === 0 ? 'all' : [zoom, x, y].map((value) => Number(value.toFixed(2))).join(',');
}

export function parseCamera(text: string | undefined): Camera | undefined {
  if (text === undefined) return undefined;
  const [zoom = 0, x = 0, y = 0] = text.split(',').map(Number);
  return zoom > 0 && Number.isFinite(x + y) ? { zoom: Math.min(zoom, MAX_ZOOM), x, y } : WHOLE;
}
