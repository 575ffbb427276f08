import type { MatrixLayout, Tile } from '../../../worker/contract';
import { AxisPainter } from './axis-painter';
import { pixelOf, type Cell, type Frame, type Span } from './camera';
import { CellPainter, type Context } from './cell-painter';
import { css, type Palette } from './palette';

export interface Scene {
  readonly frame: Frame;
  readonly pixelRatio: number;
  readonly tiles: readonly Tile[];
  readonly cursor?: Cell;
  readonly hover?: Cell;
}

// So that the chosen cell can be found from afar.
const MIN_CURSOR = 7;

function stripe(span: Span, line: number, least: number): [from: number, thickness: number] {
  const thickness = Math.max(span.cell, least);
  return [pixelOf(span, line + 0.5) - thickness / 2, thickness];
}

/** Draws a whole picture of the matrix, for the screen and for a PNG alike. */
export class MatrixPainter {
  readonly #layout: MatrixLayout;
  readonly #palette: Palette;
  readonly #cells: CellPainter;
  readonly #rowLabels: AxisPainter;
  readonly #columnLabels: AxisPainter;

  constructor(layout: MatrixLayout, palette: Palette) {
    this.#layout = layout;
    this.#palette = palette;
    this.#cells = new CellPainter(palette, layout.kinds);
    this.#rowLabels = new AxisPainter(palette, layout.rows, 'rows');
    this.#columnLabels = new AxisPainter(palette, layout.columns, 'columns');
  }

  draw(context: Context, { frame, pixelRatio, tiles, cursor, hover }: Scene): void {
    const { rows, columns } = frame;
    const { colours } = this.#palette;
    context.resetTransform();
    context.fillStyle = css(colours.surface);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(pixelRatio, pixelRatio);

    context.save();
    context.beginPath();
    context.rect(columns.start, rows.start, columns.extent, rows.extent);
    context.clip();
    this.#cells.draw(context, frame, tiles, pixelRatio);
    this.#drawBandEdges(context, frame);
    if (hover) this.#drawCrosshair(context, frame, hover, css(colours.text, 0.4));
    if (cursor) this.#drawCrosshair(context, frame, cursor, css(colours.accent, 0.75));
    if (cursor) this.#drawCursor(context, frame, cursor);
    context.restore();

    const pointed = [cursor, hover].filter((cell) => cell !== undefined);
    this.#rowLabels.draw(
      context,
      rows,
      columns.start,
      pointed.map(({ row }) => row),
    );
    this.#columnLabels.draw(
      context,
      columns,
      rows.start,
      pointed.map(({ column }) => column),
    );
  }

  #drawBandEdges(context: Context, { rows, columns }: Frame): void {
    context.fillStyle = css(this.#palette.colours['line-strong']);
    for (const { end } of this.#layout.rows.bands.slice(0, -1))
      context.fillRect(columns.start, Math.round(pixelOf(rows, end)) - 1, columns.extent, 1);
    for (const { end } of this.#layout.columns.bands.slice(0, -1))
      context.fillRect(Math.round(pixelOf(columns, end)) - 1, rows.start, 1, rows.extent);
  }

  /** Lines beside the row and the column, which leave the colours of their cells as they are. */
  #drawCrosshair(context: Context, { rows, columns }: Frame, { row, column }: Cell, colour: string): void {
    const edges = (span: Span, line: number): Set<number> =>
      new Set(
        (span.cell < 3 ? [line + 1] : [line, line + 1]).map((edge) => Math.round(pixelOf(span, edge)) - 1),
      );
    context.fillStyle = colour;
    for (const y of edges(rows, row)) context.fillRect(columns.start, y, columns.extent, 1);
    for (const x of edges(columns, column)) context.fillRect(x, rows.start, 1, rows.extent);
  }

  #drawCursor(context: Context, { rows, columns }: Frame, { row, column }: Cell): void {
    const [y, height] = stripe(rows, row, MIN_CURSOR);
    const [x, width] = stripe(columns, column, MIN_CURSOR);
    const { surface, accent } = this.#palette.colours;
    for (const [colour, lineWidth] of [
      [surface, 5],
      [accent, 2.5],
    ] as const) {
      context.strokeStyle = css(colour);
      context.lineWidth = lineWidth;
      context.strokeRect(x - 0.5, y - 0.5, width, height);
    }
  }
}
