import { layerOf } from '../../common/map-layers';
import {
  leftOf,
  topOf,
  WAYPOINT_SCALE,
  type Plot,
  type Point,
  type Scene,
  type Viewport,
  type Zone,
} from './camera';

type Context = CanvasRenderingContext2D;

export interface Drawing {
  readonly scene: Scene;
  readonly showsZones: boolean;
  readonly mark?: Point;
  /** A flight that is being laid out. */
  readonly route?: readonly Point[];
  /** Undefined while it is loading, and where there is none. */
  readonly pictureOf?: (path: string) => ImageBitmap | undefined;
}

/** The part of a page's 4 × 3 tiles that is the map. */
const PAGE = { width: 1002, height: 668 } as const;
const HIGHLIGHT = '#f0522b';
/** With more of a layer's points in view than this, they are cells of one bitmap. */
const MAX_MARKERS = 1000;
const CELL_PX = 2;
const FULL_TURN = Math.PI * 2;

let cells:
  | { readonly context: OffscreenCanvasRenderingContext2D | null; readonly image: ImageData }
  | undefined;

function rectOf(view: Viewport, { left, right, top, bottom }: Zone): [number, number, number, number] {
  return [leftOf(view, left), topOf(view, top), (left - right) / view.scale, (top - bottom) / view.scale];
}

/** The continent's page, and on it that of the zone which fills the view. */
function paintPages(context: Context, view: Viewport, { scene, pictureOf }: Drawing): void {
  const close = scene.zones.find((zone) => {
    const [left, top, width, height] = rectOf(view, zone);
    const offCentre = Math.max(
      Math.abs((view.width / 2 - left) / width - 0.5),
      Math.abs((view.height / 2 - top) / height - 0.5),
    );
    return !zone.isContinent && width > view.width * 0.7 && offCentre < 0.35;
  });
  for (const zone of [...scene.zones.filter(({ isContinent }) => isContinent), ...(close ? [close] : [])]) {
    const [left, top, width, height] = rectOf(view, zone);
    context.save();
    context.transform(width / PAGE.width, 0, 0, height / PAGE.height, left, top);
    context.beginPath();
    context.rect(0, 0, PAGE.width, PAGE.height);
    context.clip();
    for (const tile of zone.tiles) {
      const bitmap = pictureOf?.(tile.path);
      if (bitmap) context.drawImage(bitmap, tile.left, tile.top);
    }
    context.restore();
  }
}

function paintPaths(context: Context, view: Viewport, { points, joins }: Plot): void {
  if (!joins) return;
  let [lastLeft, lastTop, lastSides] = [0, 0, 0];
  context.beginPath();
  for (let at = 0; at < joins.length; at++) {
    const left = leftOf(view, points[at * 2 + 1] ?? 0);
    const top = topOf(view, points[at * 2] ?? 0);
    if (joins[at] && joins[at + 1] && Math.abs(left - lastLeft) + Math.abs(top - lastTop) < 5) continue;
    // A line whose ends are beyond the same edge is out of view.
    const sides = (left < 0 ? 1 : left > view.width ? 2 : 0) | (top < 0 ? 4 : top > view.height ? 8 : 0);
    if (joins[at] && !(sides & lastSides)) {
      context.moveTo(lastLeft, lastTop);
      context.lineTo(left, top);
    }
    lastLeft = left;
    lastTop = top;
    lastSides = sides;
  }
  // One device pixel wide, which is many times quicker to draw than any more.
  context.lineWidth = 1 / devicePixelRatio;
  context.stroke();
  context.lineWidth = 1;
}

/** The cells are fixed to the world, so that they do not shimmer as it is panned. */
function paintCells(context: Context, view: Viewport, points: Float32Array): void {
  const [width, height] = [Math.ceil(view.width / CELL_PX) + 1, Math.ceil(view.height / CELL_PX) + 1];
  if (cells?.image.width !== width || cells.image.height !== height)
    cells = {
      context: new OffscreenCanvas(width, height).getContext('2d'),
      image: new ImageData(width, height),
    };
  const words = new Uint32Array(cells.image.data.buffer).fill(0);
  // The canvas gives the colour back as #rrggbb.
  const rgb = Number.parseInt((context.fillStyle as string).slice(1), 16);
  const [color = 0] = new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer);
  const [left, top] = [leftOf(view, 0) % CELL_PX, topOf(view, 0) % CELL_PX];
  const [firstColumn, firstRow] = [(leftOf(view, 0) - left) / CELL_PX, (topOf(view, 0) - top) / CELL_PX];
  const perYard = 1 / (view.scale * CELL_PX);
  for (let at = 0; at < points.length; at += 2) {
    const column = firstColumn - (points[at + 1] ?? 0) * perYard;
    const row = firstRow - (points[at] ?? 0) * perYard;
    if (column >= 0 && column < width && row >= 0 && row < height)
      words[(row | 0) * width + (column | 0)] = color;
  }
  if (!cells.context) return;
  cells.context.putImageData(cells.image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(cells.context.canvas, left, top, width * CELL_PX, height * CELL_PX);
}

function paintPoints(context: Context, view: Viewport, { points }: Plot, radius: number): void {
  const seen: [number, number][] = [];
  for (let at = 0; at < points.length && seen.length <= MAX_MARKERS; at += 2) {
    const left = leftOf(view, points[at + 1] ?? 0);
    const top = topOf(view, points[at] ?? 0);
    if (left >= 0 && left <= view.width && top >= 0 && top <= view.height) seen.push([left, top]);
  }
  if (seen.length > MAX_MARKERS) return paintCells(context, view, points);
  for (const [left, top] of seen) {
    context.beginPath();
    context.arc(left, top, radius, 0, FULL_TURN);
    context.fill();
  }
}

function trace(context: Context, view: Viewport, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(leftOf(view, y), topOf(view, x));
}

function ring(context: Context, view: Viewport, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(leftOf(view, y), topOf(view, x), radius, 0, FULL_TURN);
  context.stroke();
}

function paintPlot(context: Context, view: Viewport, plot: Plot, radius: number): void {
  paintPaths(context, view, plot);
  for (const outline of view.scale < 5 ? plot.outlines : []) {
    if ('radius' in outline) ring(context, view, outline, outline.radius / view.scale);
    else {
      trace(context, view, outline.corners);
      context.closePath();
      context.stroke();
    }
  }
  if (!plot.joins || view.scale < WAYPOINT_SCALE) paintPoints(context, view, plot, plot.joins ? 2 : radius);
}

/** From the largest zone down, leaving out a name that would cover another. */
function paintNames(context: Context, view: Viewport, zones: readonly Zone[]): void {
  const taken: { left: number; top: number; width: number }[] = [];
  for (const zone of zones.toReversed()) {
    const [zoneLeft, zoneTop, zoneWidth, zoneHeight] = rectOf(view, zone);
    const [left, top, { width }] = [
      zoneLeft + zoneWidth / 2,
      zoneTop + zoneHeight / 2,
      context.measureText(zone.name),
    ];
    const covers = taken.some(
      (other) => Math.abs(other.top - top) < 14 && Math.abs(other.left - left) < (other.width + width) / 2,
    );
    if (zone.isContinent || width > zoneWidth * 1.3 || covers) continue;
    taken.push({ left, top, width });
    context.strokeText(zone.name, left, top);
    context.fillText(zone.name, left, top);
  }
}

/** The theme's colours are those of the canvas's own style. */
export function paintMap(context: Context, view: Viewport, drawing: Drawing): void {
  const { scene, showsZones, mark, route = [] } = drawing;
  const { color, backgroundColor, borderTopColor, fontFamily } = getComputedStyle(context.canvas);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  if (drawing.pictureOf) paintPages(context, view, drawing);
  const zones = showsZones ? scene.zones : [];
  context.strokeStyle = borderTopColor;
  for (const zone of zones) context.strokeRect(...rectOf(view, zone));

  const radius = view.scale > 10 ? 2.5 : 4;
  context.globalAlpha = scene.matches ? 0.35 : 1;
  for (const plot of scene.plots) {
    context.fillStyle = context.strokeStyle = layerOf(plot.table)?.color ?? color;
    paintPlot(context, view, plot, radius);
  }
  context.globalAlpha = 1;
  context.fillStyle = context.strokeStyle = HIGHLIGHT;
  if (scene.matches) {
    paintPaths(context, view, scene.matches);
    paintPoints(context, view, scene.matches, radius + 1);
  }

  Object.assign(context, {
    font: `12px ${fontFamily}`,
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 3,
  });
  [context.fillStyle, context.strokeStyle] = [color, backgroundColor];
  paintNames(context, view, zones);

  [context.strokeStyle, context.lineWidth] = [HIGHLIGHT, 2];
  trace(context, view, route);
  context.stroke();
  for (const stop of route) ring(context, view, stop, 3);
  if (mark) ring(context, view, mark, 9);
}
