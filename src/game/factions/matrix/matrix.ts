import { inBatches, partOf, type Task } from '../../../common/task';
import { reactionOf, type Rule } from '../rules';
import type { Reaction, TemplateRef } from '../template';
import type { Line } from './axis';
import { BLANK, isMarked, merged, type CellCode, type Coder } from './cell-codes';

/** No cell is stored: each is worked out when it is asked for, so memory grows only with the two axes. */
export interface Matrix {
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  readonly coder: Coder;
  /** Where `coder` leaves pairs blank, what they add to a cell of several pairs that is not wholly blank. */
  readonly fullCoder?: Coder;
  readonly hasMarks: boolean;
}

/** `height` by `width` samples from a corner, each standing for `rowStep` by `columnStep` cells. */
export interface CellWindow {
  readonly row: number;
  readonly column: number;
  readonly height: number;
  readonly width: number;
  readonly rowStep: number;
  readonly columnStep: number;
}

// A few milliseconds of work.
const CELLS_PER_BATCH = 200_000;

/** Runs `work` for each of `count` lines, with a checkpoint whenever enough cells have gone by. */
export function forEachLine(
  count: number,
  cellsEach: number,
  task: Task,
  work: (line: number) => void,
): Promise<void> {
  return inBatches(count, Math.ceil(CELLS_PER_BATCH / Math.max(1, cellsEach)), task, (from, to) => {
    for (let line = from; line < to; line++) work(line);
  });
}

function mergedOver(coder: Coder, row: Line, column: Line): CellCode {
  let code = BLANK;
  for (const a of row) for (const b of column) code = merged(code, coder(a, b));
  return code;
}

function cellOf({ coder, fullCoder }: Matrix, row: Line | undefined, column: Line | undefined): CellCode {
  if (!row || !column) return BLANK;
  if (row.length + column.length === 2 && row[0] && column[0]) return coder(row[0], column[0]);
  const code = mergedOver(coder, row, column);
  return fullCoder && code !== BLANK ? mergedOver(fullCoder, row, column) : code;
}

/** The inner loop of every picture and count, apart so that the engine compiles it early and once. */
export function fillRow(
  codes: Uint8Array,
  matrix: Matrix,
  row: Line | undefined,
  columns: readonly (Line | undefined)[],
): void {
  const { coder } = matrix;
  const only = row?.length === 1 ? row[0] : undefined;
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    const other = column?.length === 1 ? column[0] : undefined;
    codes[at] = only && other ? coder(only, other) : cellOf(matrix, row, column);
  }
}

function firstMarked(matrix: Matrix, top: number, left: number, window: CellWindow): CellCode | undefined {
  for (let row = top; row < top + window.rowStep; row++) {
    for (let column = left; column < left + window.columnStep; column++) {
      const code = cellOf(matrix, matrix.rows[row], matrix.columns[column]);
      if (isMarked(code)) return code;
    }
  }
  return undefined;
}

/**
 * Row by row; what lies beyond the matrix is blank. A sample is the first cell of its block, unless the
 * block holds a marked one: those are often few, and must not get lost.
 */
export async function cellsIn(
  matrix: Matrix,
  window: CellWindow,
  task: Task,
): Promise<Uint8Array<ArrayBuffer>> {
  const { rows, columns } = matrix;
  const { height, width, rowStep, columnStep } = window;
  const cellsEach = matrix.hasMarks ? rowStep * columnStep : 1;
  const sampled = Array.from({ length: width }, (_, x) => columns[window.column + x * columnStep]);
  const codes = new Uint8Array(height * width);
  await forEachLine(height, width * cellsEach, task, (y) => {
    const top = window.row + y * rowStep;
    const line = codes.subarray(y * width, (y + 1) * width);
    fillRow(line, matrix, rows[top], sampled);
    if (cellsEach > 1)
      line.set(
        line.map((code, x) => firstMarked(matrix, top, window.column + x * columnStep, window) ?? code),
      );
  });
  return codes;
}

/** Without the rows and columns in which every cell is of a hidden kind. */
export async function withoutHiddenLines(
  matrix: Matrix,
  isHidden: (code: CellCode) => boolean,
  task: Task,
): Promise<Matrix> {
  async function keep(lines: readonly Line[], part: Task, tells: (line: Line) => boolean): Promise<Line[]> {
    const kept: Line[] = [];
    await forEachLine(lines.length, Math.max(matrix.rows.length, matrix.columns.length), part, (index) => {
      const line = lines[index];
      if (line && tells(line)) kept.push(line);
    });
    return kept;
  }
  const rows = await keep(matrix.rows, partOf(task, 0, 0.5), (row) =>
    matrix.columns.some((column) => !isHidden(cellOf(matrix, row, column))),
  );
  const columns = await keep(matrix.columns, partOf(task, 0.5, 1), (column) =>
    rows.some((row) => !isHidden(cellOf(matrix, row, column))),
  );
  return { ...matrix, rows, columns };
}

/** The pairs of templates behind a grouped cell that have one reaction, with the first of them. */
export interface CellShare {
  readonly reaction: Reaction;
  readonly count: number;
  readonly a: TemplateRef;
  readonly b: TemplateRef;
}

export async function sharesOf(rule: Rule, row: Line, column: Line, task: Task): Promise<CellShare[]> {
  const shares = new Map<Reaction, CellShare>();
  await forEachLine(row.length, column.length, task, (index) => {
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
