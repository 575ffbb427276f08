import type { AxisLabels, CellKind, CellReaction, MatrixLayout } from '../../../worker/contract';
import { useLoad } from '../../work/use-query';
import { worker } from '../../client/worker-client';
import { countOf, formatCount } from '../../../common/wording';
import type { Cell } from './camera';

/** `Stormwind (template 11)`, or `Stormwind (Faction 72)` when grouped. */
export function lineText(layout: MatrixLayout, axis: AxisLabels, line: number): string {
  return `${axis.names[line]} (${layout.spec.byFaction ? 'Faction' : 'template'} ${axis.ids[line]})`;
}

export function kindText({ reaction, emphasis, before }: CellKind): string {
  if (emphasis === 'blank') return 'unchanged';
  if (before === reaction) return `${reaction}, with changes`;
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
      const codes = await worker.call('matrix.cells', { spec, window }, options);
      const kindAt = ({ row, column }: Cell): CellKind | undefined =>
        rows.includes(row) && columns.includes(column)
          ? kinds[codes[(row - top) * columns.length + column - left] ?? 0]
          : undefined;
      return { spec: JSON.stringify(spec), rows, columns, kindAt };
    },
  );
  return data?.spec === JSON.stringify(spec) ? data : undefined;
}

export interface LegendEntry {
  readonly kind: CellKind;
  readonly text: string;
}

const REACTIONS: readonly CellReaction[] = ['hostile', 'neutral', 'friendly'];

function total(
  { kinds }: MatrixLayout,
  counts: readonly number[],
  counted: (kind: CellKind) => boolean,
): number {
  return kinds.reduce((sum, kind, code) => sum + (counted(kind) ? (counts[code] ?? 0) : 0), 0);
}

/** With a count for each entry, once `counts` are known. */
export function legendOf(layout: MatrixLayout, counts: readonly number[] | undefined): LegendEntry[] {
  const { changesFrom, byFaction } = layout.spec;
  const reactions = byFaction ? [...REACTIONS, 'mixed' as const] : REACTIONS;
  if (changesFrom && counts) {
    const changes = layout.kinds
      .map((kind, code) => ({ kind, count: counts[code] ?? 0 }))
      .filter(({ kind, count }) => kind.before && count > 0)
      .sort((a, b) => b.count - a.count)
      .map(({ kind, count }) => ({
        kind,
        text: `${formatCount(count)} ${kind.before === kind.reaction ? 'changed, and still mixed' : `${kind.before} to ${kind.reaction}`}`,
      }));
    return [...changes, { kind: { reaction: 'neutral', emphasis: 'blank' }, text: 'unchanged' }];
  }
  return reactions.map((reaction) => ({
    kind: { reaction, emphasis: changesFrom ? 'marked' : 'plain' },
    text: counts
      ? `${formatCount(total(layout, counts, (kind) => kind.reaction === reaction))} ${reaction}`
      : reaction,
  }));
}

function markedText(layout: MatrixLayout, counts: readonly number[]): string | undefined {
  const { rows, columns, spec } = layout;
  const marked = total(layout, counts, ({ emphasis }) => emphasis === 'marked');
  if (spec.changesFrom) return countOf(marked, spec.byFaction ? 'changed cell' : 'changed reaction');
  if (marked + total(layout, counts, ({ emphasis }) => emphasis === 'faded') === 0) return undefined;
  if (marked === 0 && spec.highlight === 'cores') return 'all cores agree';
  const cells = countOf(marked, 'cell');
  if (spec.highlight !== 'one-way')
    return `${cells} differ under ${spec.highlight === 'cores' ? 'other rules' : spec.highlight}`;
  const hasBothHalves = !spec.byFaction && rows.ids.join() === columns.ids.join();
  return hasBothHalves
    ? `${countOf(marked / 2, 'one-way pair')} (${cells})`
    : countOf(marked, 'one-way cell');
}

/** `841 × 841 templates`, and how many cells are highlighted. */
export function summaryOf(layout: MatrixLayout, counts: readonly number[] | undefined): string {
  const { rows, columns, spec } = layout;
  const size = `${formatCount(rows.ids.length)} × ${formatCount(columns.ids.length)} ${spec.byFaction ? 'factions' : 'templates'}`;
  const marked = counts && markedText(layout, counts);
  return marked ? `${size} · ${marked}` : size;
}
