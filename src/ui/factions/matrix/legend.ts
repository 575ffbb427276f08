import type { CellKind, CellReaction } from '../../../factions/matrix/cell-codes';
import type { MatrixLayout } from '../../../worker/factions/matrix-methods';
import { countOf, formatCount } from '../../controls/format';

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
  const { showsChanges, byFaction } = layout.spec;
  const reactions = byFaction ? [...REACTIONS, 'mixed' as const] : REACTIONS;
  if (showsChanges && counts) {
    const changes = layout.kinds
      .map((kind, code) => ({ kind, count: counts[code] ?? 0 }))
      .filter(({ kind, count }) => kind.before && count > 0)
      .sort((a, b) => b.count - a.count)
      .map(({ kind, count }) => ({ kind, text: `${formatCount(count)} ${kind.before} to ${kind.reaction}` }));
    return [...changes, { kind: { reaction: 'neutral', emphasis: 'blank' }, text: 'unchanged' }];
  }
  return reactions.map((reaction) => ({
    kind: { reaction, emphasis: showsChanges ? 'marked' : 'plain' },
    text: counts
      ? `${formatCount(total(layout, counts, (kind) => kind.reaction === reaction))} ${reaction}`
      : reaction,
  }));
}

function markedText(layout: MatrixLayout, counts: readonly number[]): string | undefined {
  const { rows, columns, spec } = layout;
  const marked = total(layout, counts, ({ emphasis }) => emphasis === 'marked');
  if (spec.showsChanges) return countOf(marked, spec.byFaction ? 'changed cell' : 'changed reaction');
  if (marked + total(layout, counts, ({ emphasis }) => emphasis === 'faded') === 0) return undefined;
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
