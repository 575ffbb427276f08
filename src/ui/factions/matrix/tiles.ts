import type { CellWindow } from '../../../factions/matrix/matrix';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { worker } from '../../client/worker';
import { rangeInView, type Frame, type Span } from './camera';

export interface Tile {
  readonly window: CellWindow;
  readonly codes: Uint8Array;
}

const TILE_SIZE = 256;
// Finer samples than this would only be averaged away.
const MIN_SAMPLE_PIXELS = 0.45;
// Beyond those in view: enough to pan and zoom back without asking again.
const SPARE_TILES = 48;

function piecesOf(span: Span): { from: number; size: number; step: number }[] {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_SAMPLE_PIXELS / span.cell)));
  const length = TILE_SIZE * step;
  const [first, end] = rangeInView(span);
  const pieces = [];
  for (let from = first - (first % length); from < end; from += length)
    pieces.push({ from, size: Math.min(TILE_SIZE, Math.ceil((span.count - from) / step)), step });
  return pieces;
}

function windowsIn(frame: Frame): CellWindow[] {
  const columns = piecesOf(frame.columns);
  return piecesOf(frame.rows).flatMap(({ from: row, size: height, step: rowStep }) =>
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

function keyOf({ row, column, rowStep, columnStep }: CellWindow): string {
  return `${row} ${column} ${rowStep} ${columnStep}`;
}

/** The cells of one matrix that are on screen or lately were. Its size follows the viewport, not the matrix. */
export class TileCache {
  readonly #layout: MatrixLayout;
  readonly #tiles = new Map<string, Tile>();

  constructor(layout: MatrixLayout) {
    this.#layout = layout;
  }

  /** Never fetches. While some are missing, tiles of other scales come first, to be drawn beneath. */
  read(frame: Frame): { tiles: Tile[]; isComplete: boolean } {
    const windows = windowsIn(frame);
    const tiles = windows.flatMap((window) => this.#tiles.get(keyOf(window)) ?? []);
    for (const tile of tiles) {
      this.#tiles.delete(keyOf(tile.window));
      this.#tiles.set(keyOf(tile.window), tile);
    }
    const isComplete = tiles.length === windows.length;
    return { tiles: isComplete ? tiles : [...this.#tiles.values()], isComplete };
  }

  async load(frame: Frame, signal?: AbortSignal): Promise<void> {
    const wanted = windowsIn(frame);
    const windows = wanted.filter((window) => !this.#tiles.has(keyOf(window)));
    const found = await worker.call('factions.cells', { spec: this.#layout.spec, windows }, { signal });
    for (const [at, window] of windows.entries())
      this.#tiles.set(keyOf(window), { window, codes: found[at] ?? new Uint8Array() });
    for (const oldest of [...this.#tiles.keys()].slice(0, -wanted.length - SPARE_TILES))
      this.#tiles.delete(oldest);
  }
}
