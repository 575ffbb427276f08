import type { AxisLabels } from '../../../factions/matrix/axis';
import type { CellKind } from '../../../factions/matrix/cell-codes';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { useLoad } from '../../client/use-query';
import { worker } from '../../client/worker';
import type { Cell } from './camera';

/** `Stormwind (template 11)`, or `Stormwind (Faction 72)` when grouped. */
export function lineText(layout: MatrixLayout, axis: AxisLabels, line: number): string {
  return `${axis.names[line]} (${layout.spec.byFaction ? 'Faction' : 'template'} ${axis.ids[line]})`;
}

export function kindText({ reaction, emphasis, before }: CellKind): string {
  if (emphasis === 'blank') return 'unchanged';
  if (before) return `${reaction}, was ${before}`;
  return emphasis === 'marked' ? `${reaction}, highlighted` : reaction;
}

export function cellText(layout: MatrixLayout, { row, column }: Cell, kind: CellKind): string {
  return `${lineText(layout, layout.rows, row)} toward ${lineText(layout, layout.columns, column)}: ${kindText(kind)}`;
}

export interface Surroundings {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Undefined for a cell that is not among them. */
  readonly kindAt: (cell: Cell) => CellKind | undefined;
}

function linesAround(line: number, reach: number, count: number): number[] {
  const first = Math.max(0, line - reach);
  return Array.from({ length: Math.min(count, line + reach + 1) - first }, (_, at) => first + at);
}

/** The exact cells within `reach` of one, whatever the zoom. The last ones stay while the next are fetched. */
export function useSurroundings(layout: MatrixLayout, cell: Cell, reach: number): Surroundings | undefined {
  const { spec, kinds } = layout;
  const { data } = useLoad(
    JSON.stringify([spec, cell, layout.rows.ids.length, layout.columns.ids.length]),
    async (options) => {
      const rows = linesAround(cell.row, reach, layout.rows.ids.length);
      const columns = linesAround(cell.column, reach, layout.columns.ids.length);
      const [[top = 0], [left = 0]] = [rows, columns];
      const window = {
        row: top,
        column: left,
        height: rows.length,
        width: columns.length,
        rowStep: 1,
        columnStep: 1,
      };
      const codes = await worker.call('factions.cells', { spec, window }, options);
      const kindAt = ({ row, column }: Cell): CellKind | undefined =>
        rows.includes(row) && columns.includes(column)
          ? kinds[codes[(row - top) * columns.length + column - left] ?? 0]
          : undefined;
      return { spec: JSON.stringify(spec), rows, columns, kindAt };
    },
  );
  return data?.spec === JSON.stringify(spec) ? data : undefined;
}
