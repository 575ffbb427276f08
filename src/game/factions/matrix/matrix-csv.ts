import { createBlobBuilder } from '../../../query/export/blob-builder';
import type { Task } from '../../../common/task';
import type { Template } from '../template';
import type { Line } from './axis';
import { CELL_KINDS } from './cell-codes';
import { forEachLine, type Matrix } from './matrix';

const CELL_TEXTS: readonly string[] = CELL_KINDS.map(({ reaction, emphasis }) =>
  emphasis === 'blank' ? '' : reaction.charAt(0).toUpperCase(),
);

function ascending(lines: readonly Line[]): Template[] {
  return lines.flat().sort((a, b) => a.ref.id - b.ref.id || a.record - b.record);
}

/** One line for each template, in ascending ID however they are shown, so that two exports can be diffed. */
export async function matrixCsv(matrix: Matrix, task: Task): Promise<Blob> {
  const [rows, columns] = [ascending(matrix.rows), ascending(matrix.columns)];
  const builder = createBlobBuilder();
  const encoder = new TextEncoder();
  const addLine = (first: number | string, rest: readonly unknown[]): void =>
    builder.add(encoder.encode(`${first},${rest.join(',')}\r\n`));

  addLine(
    'ID',
    columns.map(({ ref }) => ref.id),
  );
  await forEachLine(rows.length, columns.length, task, (index) => {
    const a = rows[index];
    if (a)
      addLine(
        a.ref.id,
        columns.map((b) => CELL_TEXTS[matrix.coder(a, b)]),
      );
  });
  return builder.finish('text/csv');
}
