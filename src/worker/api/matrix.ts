import { partOf } from '../../common/task';
import { labelsOf, type AxisLabels, type Line } from '../../game/factions/matrix/axis';
import { CELL_KINDS, type CellKind } from '../../game/factions/matrix/cell-codes';
import { cellsIn, countCells, forEachLine, type CellWindow } from '../../game/factions/matrix/matrix';
import { matrixCsv } from '../../game/factions/matrix/matrix-csv';
import { reactionOf, ruleNamed } from '../../game/factions/rules';
import type { Reaction, TemplateRef } from '../../game/factions/template';
import { matrixFor, templatesMatching, worldOf, type MatrixSpec } from '../../workspace/factions';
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

/** The pairs of templates behind a grouped cell that have one reaction, with the first of them. */
export interface CellShare {
  readonly reaction: Reaction;
  readonly count: number;
  readonly a: TemplateRef;
  readonly b: TemplateRef;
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
  const rule = ruleNamed(params.spec.rules);
  const shares = new Map<Reaction, CellShare>();
  await forEachLine(row.length, column.length, request.task, (index) => {
    const a = row[index];
    if (!a) return;
    for (const b of column) {
      const reaction = reactionOf(rule, a, b);
      const share = shares.get(reaction) ?? { reaction, count: 0, a: a.ref, b: b.ref };
      shares.set(reaction, { ...share, count: share.count + 1 });
    }
  });
  return [...shares.values()];
}

export async function csv(request: Request, spec: MatrixSpec): Promise<Blob> {
  return matrixCsv(await matrixFor(request, spec), request.task);
}

/** Rejects with the filter's mistake, so that each axis can show its own. */
export async function checkFilter(request: Request, params: { filter: string }): Promise<number> {
  return (await templatesMatching(request, params.filter)).length;
}
