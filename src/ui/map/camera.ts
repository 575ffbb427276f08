import { clamp } from '../../common/numbers';
import type { Result } from '../../worker/contract';

export type Scene = Result<'map.scene'>;
export type Plot = Scene['plots'][number];
export type Zone = Scene['zones'][number];
export type Position = Result<'map.place'>['position'];
/** In the world, x grows to the north and y to the west. */
export type Point = Pick<Position, 'x' | 'y'>;

/** The middle of the view, and the yards in a pixel. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Viewport = Camera & Size;

export const CLOSE_SCALE = 3;
/** From further away, a flight is only a line. */
export const WAYPOINT_SCALE = 2;
const [MIN_SCALE, MAX_SCALE] = [0.05, 100];
const REACH_PX = 8;

function clampScale(scale: number): number {
  return clamp(scale, MIN_SCALE, MAX_SCALE);
}

export function leftOf(view: Viewport, y: number): number {
  return view.width / 2 + (view.y - y) / view.scale;
}

export function topOf(view: Viewport, x: number): number {
  return view.height / 2 + (view.x - x) / view.scale;
}

export function pointAt({ x, y, scale, width, height }: Viewport, left: number, top: number): Point {
  return { x: x - (top - height / 2) * scale, y: y - (left - width / 2) * scale };
}

/** What lies at `anchor` stays where it is on screen. */
export function zoomed(camera: Camera, factor: number, anchor: Point = camera): Camera {
  const scale = clampScale(camera.scale / factor);
  const held = (axis: keyof Point): number =>
    anchor[axis] + ((camera[axis] - anchor[axis]) * scale) / camera.scale;
  return { x: held('x'), y: held('y'), scale };
}

/** Shows the filter's matches, or else the zones, or else all points. */
export function fitted({ zones, plots, matches }: Scene, { width, height }: Size): Camera {
  // A continent's page is mostly sea.
  const corners = zones
    .filter(({ isContinent }) => !isContinent)
    .flatMap(({ top, left, bottom, right }) => [top, left, bottom, right]);
  const lists = matches
    ? [matches.points]
    : corners.length > 0
      ? [corners]
      : plots.map(({ points }) => points);
  let [top, left, bottom, right] = [-Infinity, -Infinity, Infinity, Infinity];
  for (const points of lists) {
    for (let at = 0; at < points.length; at += 2) {
      const [x = 0, y = 0] = [points[at], points[at + 1]];
      if (!Number.isFinite(x + y)) continue;
      [top, left, bottom, right] = [
        Math.max(top, x),
        Math.max(left, y),
        Math.min(bottom, x),
        Math.min(right, y),
      ];
    }
  }
  if (top < bottom) return { x: 0, y: 0, scale: CLOSE_SCALE };
  const scale = 1.08 * Math.max((left - right) / width, (top - bottom) / height, 0.5);
  return { x: (top + bottom) / 2, y: (left + right) / 2, scale: clampScale(scale) };
}

/** The row nearest to the point within a few pixels, in the topmost plot that has one. */
export function hitAt(
  plots: readonly Plot[],
  { x, y }: Point,
  scale: number,
): { table: string; row: number } | undefined {
  for (const { table, rows, points } of plots.toReversed()) {
    let [row, least]: [number | undefined, number] = [undefined, (REACH_PX * scale) ** 2];
    for (let at = 0; at < rows.length; at++) {
      const squared = ((points[at * 2] ?? 0) - x) ** 2 + ((points[at * 2 + 1] ?? 0) - y) ** 2;
      if (squared < least) [row, least] = [rows[at], squared];
    }
    if (row !== undefined) return { table, row };
  }
  return undefined;
}

export function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** The URL's `view`. */
export function cameraText({ x, y, scale }: Camera): string {
  return [rounded(x), rounded(y), Number(scale.toPrecision(4))].join(',');
}

export function parseCamera(text = ''): Camera | undefined {
  const [x = 0, y = 0, scale = 0] = text.split(',').map(Number);
  return scale > 0 && Number.isFinite(x + y) ? { x, y, scale: clampScale(scale) } : undefined;
}
