import type { CopyOptions, ViewSpec } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { countOf } from '../../common/wording';
import { copy } from '../controls/download-and-copy';
import type { GridRange } from '../grid/grid-cursor';
import type { TableColumns } from '../columns/use-table-columns';

const STORED_VALUES: CopyOptions = { withHeader: false, names: false };

/** Plain integers come without HTML, but the clipboard is promised it before that is known. */
function integerTable(text: string): string {
  return `<table><tr><td>${text.replaceAll('\t', '<td>').replaceAll('\n', '<tr><td>')}</table>`;
}

export function copyRange(
  spec: ViewSpec,
  { shown, hexColumns }: TableColumns,
  range: GridRange,
  options: CopyOptions = STORED_VALUES,
): void {
  const columns = shown.slice(range.left, range.right + 1).map((column) => column.index);
  const window = { start: range.top, end: range.bottom + 1, columns };
  const cellCount = (window.end - window.start) * columns.length;
  if (cellCount === 0) return;
  void copy(
    countOf(cellCount, 'cell'),
    async (call) => {
      const { text, html } = await worker.call(
        'export.range',
        { spec, options: { ...options, hexColumns }, ...window },
        call,
      );
      return { text, html: html ?? integerTable(text) };
    },
    ['text', 'html'],
  );
}
