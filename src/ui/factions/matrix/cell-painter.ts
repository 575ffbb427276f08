import type { CellKind, Tile } from '../../../worker/contract';
import { LETTERED_CELL, pixelOf, rangeInView, type Frame } from './camera';
import { colourOf, css, inkOn, letterOf, type Palette } from './palette';

export type Context = CanvasRenderingContext2D;

export function createContext(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas to draw on.');
  return context;
}

/** One cell with its letter, and a corner in the colour that it had before a change. */
export function drawCell(
  context: Context,
  palette: Palette,
  kind: CellKind,
  width: number,
  height: number,
): void {
  const colour = colourOf(palette, kind);
  const size = Math.min(width, height);
  context.fillStyle = css(colour);
  context.fillRect(0, 0, width - 1, height - 1);
  if (kind.before) {
    const corner = size * 0.42;
    context.fillStyle = css(colourOf(palette, { ...kind, reaction: kind.before }));
    context.beginPath();
    context.moveTo(0, 0);
    context.lineTo(corner, 0);
    context.lineTo(0, corner);
    context.fill();
  }
  context.fillStyle = css(inkOn(colour), kind.emphasis === 'faded' ? 0.3 : 0.82);
  context.font = `600 ${Math.round(Math.min(size * 0.8, 4 + size * 0.36))}px ${palette.font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(letterOf(kind), (width - 1) / 2, height / 2);
}

/** Draws tiles: as images from afar, and from close as runs of a pattern, so no frame draws cell by cell. */
export class CellPainter {
  readonly #palette: Palette;
  readonly #kinds: readonly CellKind[];
  readonly #patterns = new Map<number, CanvasPattern | null>();
  #patternSize = '';

  constructor(palette: Palette, kinds: readonly CellKind[]) {
    this.#palette = palette;
    this.#kinds = kinds;
  }

  draw(context: Context, frame: Frame, tiles: readonly Tile[], ratio: number): void {
    const isClose = Math.min(frame.rows.cell, frame.columns.cell) >= LETTERED_CELL;
    for (const tile of tiles) {
      if (isClose && tile.window.rowStep * tile.window.columnStep === 1)
        this.#drawRuns(context, frame, tile, ratio);
      else this.#drawImage(context, frame, tile, ratio);
    }
  }

  #drawImage(context: Context, { rows, columns }: Frame, tile: Tile, ratio: number): void {
    const { row, column, height, width, rowStep, columnStep } = tile.window;
    // Edges on whole device pixels leave no seam between tiles.
    const snap = (pixel: number): number => Math.round(pixel * ratio) / ratio;
    const [left, right] = [
      snap(pixelOf(columns, column)),
      snap(pixelOf(columns, column + width * columnStep)),
    ];
    const [top, bottom] = [snap(pixelOf(rows, row)), snap(pixelOf(rows, row + height * rowStep))];
    context.imageSmoothingEnabled = Math.max(rows.cell * rowStep, columns.cell * columnStep) * ratio < 1.5;
    context.drawImage(tile.picture, left, top, right - left, bottom - top);
  }

  #patternOf(code: number, width: number, height: number, ratio: number): CanvasPattern | null {
    if (this.#patternSize !== `${width} ${height} ${ratio}`) this.#patterns.clear();
    this.#patternSize = `${width} ${height} ${ratio}`;
    const kind = this.#kinds[code];
    if (kind && !this.#patterns.has(code)) {
      const context = createContext(width, height);
      context.fillStyle = css(this.#palette.colours.surface);
      context.fillRect(0, 0, width, height);
      context.scale(ratio, ratio);
      drawCell(context, this.#palette, kind, width / ratio, height / ratio);
      this.#patterns.set(code, context.createPattern(context.canvas, 'repeat'));
    }
    return this.#patterns.get(code) ?? null;
  }

  #drawRuns(context: Context, { rows, columns }: Frame, { window, codes }: Tile, ratio: number): void {
    const [width, height] = [Math.round(columns.cell * ratio), Math.round(rows.cell * ratio)];
    const [firstRow, endRow] = rangeInView(rows);
    const [firstColumn, endColumn] = rangeInView(columns);
    const [left, right] = [
      Math.max(firstColumn, window.column),
      Math.min(endColumn, window.column + window.width),
    ];
    const paths = new Map<number, Path2D>();
    for (
      let row = Math.max(firstRow, window.row);
      row < Math.min(endRow, window.row + window.height);
      row++
    ) {
      const base = (row - window.row) * window.width - window.column;
      for (let from = left, to = left; from < right; from = to) {
        const code = codes[base + from] ?? 0;
        while (++to < right && codes[base + to] === code);
        const path = paths.get(code) ?? new Path2D();
        path.rect((from - firstColumn) * width, (row - firstRow) * height, (to - from) * width, height);
        paths.set(code, path);
      }
    }
    context.save();
    const [x, y] = [pixelOf(columns, firstColumn), pixelOf(rows, firstRow)];
    context.setTransform(1, 0, 0, 1, Math.round(x * ratio), Math.round(y * ratio));
    for (const [code, path] of paths) {
      context.fillStyle = this.#patternOf(code, width, height, ratio) ?? 'transparent';
      context.fill(path);
    }
    context.restore();
  }
}
