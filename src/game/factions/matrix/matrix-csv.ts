import { createBlobBuilder } from '../../../common/blob-builder';
import { groupBy } from '../../../common/collections';
import { FileError } from '../../../common/errors';
import type { Task } from '../../../common/task';
import { formatSize } from '../../../common/wording';
import { BOM, guarded } from '../../../query/export/csv';
import type { Line } from './axis';
import { CELL_KINDS } from './cell-codes';
import type { Matrix } from './matrix';
import { forEachRow } from './whole-rows';

/** A letter for each code; 0 for a blank cell. */
const LETTERS = Uint8Array.from(CELL_KINDS, ({ reaction, emphasis }) =>
  emphasis === 'blank' ? 0 : (reaction.toUpperCase().codePointAt(0) ?? 0),
);
const COMMA = 0x2c;

/** Gives the place after the last cell. */
function writeCells(bytes: Uint8Array, start: number, codes: Uint8Array): number {
  let end = start;
  for (let at = 0; at < codes.length; at++) {
    const letter = LETTERS[codes[at] ?? 0];
    bytes[end++] = COMMA;
    if (letter) bytes[end++] = letter;
  }
  return end;
}

/** Straight to bytes, as the largest matrix has 400 million cells. */
async function csvOf(
  matrix: Matrix,
  corner: string,
  headingsOf: (lines: readonly Line[]) => string[],
  task: Task,
): Promise<Blob> {
  const { rows, columns } = matrix;
  const builder = createBlobBuilder();
  const encoder = new TextEncoder();
  builder.add(encoder.encode(`${[corner, ...headingsOf(columns)].join(',')}\r\n`));

  const headings = headingsOf(rows);
  const lineEnd = encoder.encode('\r\n');
  await forEachRow(matrix, task, (codes, index) => {
    const heading = encoder.encode(headings[index]);
    const bytes = new Uint8Array(heading.length + 2 * codes.length + lineEnd.length);
    bytes.set(heading);
    const end = writeCells(bytes, heading.length, codes);
    bytes.set(lineEnd, end);
    builder.add(bytes.subarray(0, end + lineEnd.length));
  });
  const blob = builder.finish('text/csv');
  // A browser that had no room for it says so only when it is read.
  await blob
    .slice(-1)
    .arrayBuffer()
    .catch(() => {
      const size = formatSize(blob.size);
      throw new FileError(
        'limit',
        `The browser has no room for a file of ${size}. Filter the rows or the columns.`,
      );
    });
  return blob;
}

function ascending(lines: readonly Line[]): Line[] {
  return lines
    .flat()
    .sort((a, b) => a.ref.id - b.ref.id || a.record - b.record)
    .map((template) => [template]);
}

/** One line for each template, in ascending ID however they are shown, so that two exports can be diffed. */
export function matrixCsv(matrix: Matrix, task: Task): Promise<Blob> {
  const byId = { ...matrix, rows: ascending(matrix.rows), columns: ascending(matrix.columns) };
  return csvOf(byId, 'ID', (lines) => lines.flat().map(({ ref }) => String(ref.id)), task);
}

/** For a spreadsheet: the lines as they are grouped and ordered, by name. A faction has its ID only to tell it apart. */
export function shownCsv(matrix: Matrix, byFaction: boolean, task: Task): Promise<Blob> {
  function headingsOf(lines: readonly Line[]): string[] {
    const leaders = lines.flatMap((line) => line[0]?.ref ?? []);
    const byName = groupBy(leaders, ({ name }) => name);
    return leaders.map(({ name, key, faction }) => {
      if (!byFaction) return guarded(`${name} (template ${key})`);
      return guarded(byName.get(name)?.length === 1 ? name : `${name} (Faction ${faction})`);
    });
  }
  return csvOf(matrix, `${BOM}Row reacts to column`, headingsOf, task);
}
