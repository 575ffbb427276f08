import type { MatrixLayout } from '../../../worker/contract';
import { worker, type CallOptions } from '../../client/worker-client';
import { frameOf, MAX_GUTTERS, READING_ZOOM, WHOLE } from './camera';
import { createContext, drawCell, type Context } from './cell-painter';
import { MatrixPainter } from './matrix-painter';
import { legendOf, summaryOf } from './matrix-text';
import { css, currentPalette, type Palette } from './palette';
import { TileCache } from './tiles';

// With the labels it stays under 4,096 pixels a side, which every browser's canvas can hold.
const MAX_CELLS_SIDE = 3800;
// Room for the full width of the labels, and for the caption.
const MIN_SIZE = { width: 760, height: 630 } as const;
const CAPTION_HEIGHT = 60;
const SWATCH = 16;

function sideFor(count: number): number {
  const cell = Math.min(READING_ZOOM, MAX_CELLS_SIDE / count);
  return Math.round(count * (cell < 1 ? cell : Math.floor(cell)));
}

function drawCaption(
  context: Context,
  palette: Palette,
  layout: MatrixLayout,
  counts: readonly number[],
  top: number,
): void {
  function write(text: string, x: number): number {
    Object.assign(context, { font: `12px ${palette.font}`, textAlign: 'left', textBaseline: 'middle' });
    context.fillStyle = css(palette.colours.text);
    context.fillText(text, x, SWATCH / 2);
    return x + context.measureText(text).width;
  }
  context.translate(SWATCH, top + SWATCH / 2);
  write(`Row reacts to column · ${layout.spec.rules} rules · ${summaryOf(layout, counts)}`, 0);
  context.translate(0, SWATCH * 1.5);
  for (const { kind, text } of legendOf(layout, counts)) {
    drawCell(context, palette, kind, SWATCH, SWATCH);
    context.translate(write(text, SWATCH + 4) + SWATCH, 0);
  }
}

/** All the shown rows and columns, wherever the camera is, with a legend. */
export async function matrixPng(layout: MatrixLayout, options: CallOptions): Promise<Blob> {
  const [rowCount, columnCount] = [layout.rows.ids.length, layout.columns.ids.length];
  const width = Math.max(MIN_SIZE.width, MAX_GUTTERS.x + sideFor(columnCount));
  const height = Math.max(MIN_SIZE.height, MAX_GUTTERS.y + sideFor(rowCount));
  const frame = frameOf(WHOLE, { width, height, pixelRatio: 1, rowCount, columnCount });
  const palette = currentPalette();
  const cache = new TileCache(layout, palette);
  await cache.load(frame, options.signal);
  const counts = await worker.call('matrix.counts', layout.spec, options);

  const bottom = Math.ceil(frame.rows.start + frame.rows.extent);
  const context = createContext(width, bottom + CAPTION_HEIGHT);
  new MatrixPainter(layout, palette).draw(context, { frame, pixelRatio: 1, tiles: cache.read(frame).tiles });
  drawCaption(context, palette, layout, counts, bottom);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not encode the picture.');
  return blob;
}
