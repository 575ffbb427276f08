import type { CellWindow, MatrixLayout, Tile } from '../../../worker/contract';
import { worker } from '../../client/worker-client';
import { rangeInView, type Frame, type Span } from './camera';
import { colourOf, type Palette } from './palette';

const TILE_SIZE = 256;
// Finer samples would only be averaged away. A highlighted cell gets a pixel or more, so that it shows.
const MIN_SAMPLE_PIXELS = { plain: 0.45, highlighted: 1 } as const;
// Beyond those in view: enough to pan and zoom back without asking again.
const SPARE_TILES = 48;

function piecesOf(span: Span, samplePixels: number): { from: number; size: number; step: number }[] {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(samplePixels / span.cell)));
  const length = TILE_SIZE * step;
  const [first, end] = rangeInView(span);
  const pieces = [];
  for (let from = first - (first % length); from < end; from += length)
    pieces.push({ from, size: Math.min(TILE_SIZE, Math.ceil((span.count - from) / step)), step });
  return pieces;
}

function windowsIn(frame: Frame, { spec }: MatrixLayout): CellWindow[] {
  const samplePixels = MIN_SAMPLE_PIXELS[spec.highlight ? 'highlighted' : 'plain'];
  const columns = piecesOf(frame.columns, samplePixels);
  return piecesOf(frame.rows, samplePixels).flatMap(({ from: row, size: height, step: rowStep }) =>
    columns.map(({ from: column, size: width, step: columnStep }) => ({
      row,
      column,
      height,
      width,
      rowStep,
      columnStep,
    })),
  );
}

function isInView({ row, column, height, width, rowStep, columnStep }: CellWindow, frame: Frame): boolean {
  const overlaps = (span: Span, from: number, length: number): boolean => {
    const [first, end] = rangeInView(span);
    return from < end && from + length > first;
  };
  return overlaps(frame.rows, row, height * rowStep) && overlaps(frame.columns, column, width * columnStep);
}

function keyOf({ row, column, rowStep, columnStep }: CellWindow): string {
  return `${row} ${column} ${rowStep} ${columnStep}`;
}

/** The cells of one matrix that are on screen or lately were. Its size follows the viewport, not the matrix. */
export class TileCache {
  readonly #layout: MatrixLayout;
  readonly #colours: Uint32Array;
  readonly #tiles = new Map<string, Tile>();

  constructor(layout: MatrixLayout, palette: Palette) {
    this.#layout = layout;
    const bytes = layout.kinds.flatMap((kind) => [...colourOf(palette, kind), 255]);
    this.#colours = new Uint32Array(Uint8Array.from(bytes).buffer);
  }

  /** Never fetches. While some are missing, tiles of other scales come first, to be drawn beneath. */
  read(frame: Frame): { tiles: Tile[]; isComplete: boolean } {
    const windows = windowsIn(frame, this.#layout);
    const tiles = windows.flatMap((window) => this.#tiles.get(keyOf(window)) ?? []);
    for (const tile of tiles) {
      this.#tiles.delete(keyOf(tile.window));
      this.#tiles.set(keyOf(tile.window), tile);
    }
    const isComplete = tiles.length === windows.length;
    return {
      tiles: isComplete ? tiles : [...this.#tiles.values()].filter(({ window }) => isInView(window, frame)),
      isComplete,
    };
  }

  async load(frame: Frame, signal?: AbortSignal): Promise<void> {
    const wanted = windowsIn(frame, this.#layout);
    const windows = wanted.filter((window) => !this.#tiles.has(keyOf(window)));
    const params = { spec: this.#layout.spec, windows, colours: this.#colours };
    for (const tile of await worker.call('matrix.tiles', params, { signal }))
      this.#tiles.set(keyOf(tile.window), tile);
    for (const oldest of [...this.#tiles.keys()].slice(0, -wanted.length - SPARE_TILES))
      this.#tiles.delete(oldest);
  }
}
