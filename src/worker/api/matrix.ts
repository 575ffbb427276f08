import { partOf } from '../../common/task';
import { labelsOf, type AxisLabels, type Line } from '../../game/factions/matrix/axis';
import { CELL_KINDS, type CellKind } from '../../game/factions/matrix/cell-codes';
import { cellsIn, sharesOf, type CellShare, type CellWindow } from '../../game/factions/matrix/matrix';
import { matrixCsv, shownCsv } from '../../game/factions/matrix/matrix-csv';
import { countCells } from '../../game/factions/matrix/whole-rows';
import { ruleNamed } from '../../game/factions/rules';
import { matrixFor, worldOf, type MatrixSpec } from '../../workspace/factions';
import type { Request } from '../protocol';

export interface MatrixLayout {
  readonly spec: MatrixSpec;
  readonly rows: AxisLabels;
  readonly columns: AxisLabels;
  /** What each code in a window of cells stands for. */
  readonly kinds: readonly CellKind[];
}

export interface Tile {
  readonly window: CellWindow;
  readonly codes: Uint8Array<ArrayBuffer>;
  /** A pixel for each code. */
  readonly picture: ImageBitmap;
}

export async function layout(request: Request, spec: MatrixSpec): Promise<MatrixLayout> {
  const world = await worldOf(request.workspace);
  const { rows, columns } = await matrixFor(request, spec);
  const labels = (lines: readonly Line[]): AxisLabels => labelsOf(world, lines, spec.order, spec.byFaction);
  return { spec, rows: labels(rows), columns: labels(columns), kinds: CELL_KINDS };
}

export async function cells(
  request: Request,
  params: { spec: MatrixSpec; window: CellWindow },
): Promise<Uint8Array> {
  return cellsIn(await matrixFor(request, params.spec), params.window, request.task);
}

function pictureOf(
  codes: Uint8Array,
  { width, height }: CellWindow,
  colours: Uint32Array,
): Promise<ImageBitmap> {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < codes.length; at++) pixels[at] = colours[codes[at] ?? 0] ?? 0;
  return createImageBitmap(image);
}

/** `colours` has the four bytes of a pixel for each code. Colouring here keeps it out of the page's frames. */
export async function tiles(
  request: Request,
  params: { spec: MatrixSpec; windows: readonly CellWindow[]; colours: Uint32Array },
): Promise<Tile[]> {
  const shown = await matrixFor(request, params.spec);
  const count = params.windows.length;
  const found: Tile[] = [];
  for (const [at, window] of params.windows.entries()) {
    const codes = await cellsIn(shown, window, partOf(request.task, at / count, (at + 1) / count));
    found.push({ window, codes, picture: await pictureOf(codes, window, params.colours) });
  }
  request.handedOver.push(...found.flatMap(({ codes, picture }) => [codes.buffer, picture]));
  return found;
}

/** How many cells there are of each of `MatrixLayout.kinds`. */
export async function counts(request: Request, spec: MatrixSpec): Promise<number[]> {
  return countCells(await matrixFor(request, spec), request.task);
}

export async function cellShares(
  request: Request,
  params: { spec: MatrixSpec; row: number; column: number },
): Promise<CellShare[]> {
  const { rows, columns } = await matrixFor(request, params.spec);
  const [row = [], column = []] = [rows[params.row], columns[params.column]];
  return sharesOf(ruleNamed(params.spec.rules), row, column, request.task);
}

export async function csv(request: Request, spec: MatrixSpec): Promise<Blob> {
  return matrixCsv(await matrixFor(request, spec), request.task);
}

export async function csvAsShown(request: Request, spec: MatrixSpec): Promise<Blob> {
  return shownCsv(await matrixFor(request, spec), spec.byFaction, request.task);
}
