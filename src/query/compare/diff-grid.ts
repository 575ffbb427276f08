import { clamp } from '../../common/numbers';
import { sampleRows } from '../../common/sample-rows';
import { columnFacts, type ColumnFacts } from '../column-info';
import { createNamer } from '../export/cells';
import { labelColumns } from '../row-label';
import { diffCell, diffRowLabel, onlySide, ownRow, type DiffCell, type LinkedDiff } from './diff-cells';
import { changeOf, isChangedIn, type DiffColumn, type DiffIndex, type TableDiff } from './diff-tables';

/** A column of a diff's grid and of its exports: one of the table's, or one that the diff adds. */
export type GridSource = { readonly name: string } & (
  | { readonly kind: 'change' | 'position' | 'label' }
  | { readonly kind: 'stored'; readonly pair: DiffColumn }
);

export interface DiffColumnInfo {
  readonly name: string;
  readonly kind: GridSource['kind'];
  readonly facts?: ColumnFacts;
  readonly changedRows: number;
  readonly onlyIn?: 'before' | 'after';
  /** Some of its cells, to size the column by. */
  readonly samples: readonly DiffCell[];
}

const SAMPLED_CELLS = 2400;
const MIN_SAMPLES = 6;
const MAX_SAMPLES = 60;
// Bounds the search for a rarely changed column's changes.
const ROWS_SEARCHED = 2000;

/** Its kind of change, what names the row, the changed columns from the most often changed, then the rest. */
export function gridSources(diff: TableDiff): GridSource[] {
  const unique = createNamer();
  const stored = diff.columns
    .filter(({ column, changedRows }) => column.role === 'value' || changedRows > 0)
    .map((pair) => ({ kind: 'stored', name: unique(pair.column.name), pair }) as const);
  const id = stored.find(({ pair }) => pair.isId);
  const others = stored.filter((source) => source !== id);
  const changed = others
    .filter(({ pair }) => pair.changedRows > 0)
    .toSorted((a, b) => b.pair.changedRows - a.pair.changedRows);
  const [naming] = labelColumns(diff.tables.after);
  // Where the text that names rows has changed, it stands in for a label that would only repeat it.
  const changedName = changed.find(({ pair }) => pair.after === naming && naming?.type === 'string');
  return [
    { kind: 'change', name: unique('Change') },
    ...(diff.matchedBy === 'id' ? [] : [{ kind: 'position', name: unique('#') } as const]),
    ...(id ? [id] : []),
    ...(naming ? [changedName ?? ({ kind: 'label', name: unique('Label') } as const)] : []),
    ...changed.filter((source) => source !== changedName),
    ...others.filter(({ pair }) => pair.changedRows === 0),
  ];
}

export function sourceNamed(sources: readonly GridSource[], name: string): GridSource | undefined {
  const forms = [name, `${name}_lang`].map((form) => form.toLowerCase());
  return sources.find((source) => forms.includes(source.name.toLowerCase()));
}

export function gridCell(diff: LinkedDiff, source: GridSource, index: DiffIndex): DiffCell {
  switch (source.kind) {
    case 'change':
      return { kind: 'change', change: changeOf(diff, index) };
    case 'position':
      return { kind: 'plain', value: { kind: 'number', stored: String(ownRow(diff, index)) } };
    case 'label':
      return { kind: 'plain', value: { kind: 'text', stored: diffRowLabel(diff, index) } };
    case 'stored':
      return diffCell(diff, source.pair, index);
  }
}

function sampledRows(diff: TableDiff, pair: DiffColumn | undefined, size: number): DiffIndex[] {
  const { length } = diff.rows.after;
  const rows = sampleRows(length, size);
  if (!pair?.changedRows) return rows;
  const end = Math.min(length, ROWS_SEARCHED);
  for (let index = 0; index < end && rows.length < 2 * size; index++) {
    if (isChangedIn(diff, pair, index)) rows.push(index);
  }
  return rows;
}

export function describeSources(diff: LinkedDiff, sources: readonly GridSource[]): DiffColumnInfo[] {
  const size = clamp(Math.floor(SAMPLED_CELLS / sources.length), MIN_SAMPLES, MAX_SAMPLES);
  return sources.map((source) => {
    const pair = source.kind === 'stored' ? source.pair : undefined;
    return {
      name: source.name,
      kind: source.kind,
      facts: pair && columnFacts(pair.column),
      changedRows: pair?.changedRows ?? 0,
      onlyIn: pair && onlySide(pair),
      samples: sampledRows(diff, pair, size).map((index) => gridCell(diff, source, index)),
    };
  });
}
