import { haveSameBytes } from '../../common/byte-source';
import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../../common/task';
import { anyCellDiffers, type CellPair } from '../../formats/scan-cells';
import type { RecordIndex } from '../../formats/table-file';
import { countUp, orderByWords } from '../sort/radix-order';
import type { Table } from '../table';
import { compareCells, type CellContent, type PairTest, type Sides } from './compare-cells';
import { hasUnreadChange, withOneGuess } from './guessed-text';
import { knownMatch, matchByKey, matchRows, NO_ROW, type MatchBy, type RowMatch } from './match-rows';
import { differingLanguages, pairColumns, type ColumnChoices, type ColumnPair } from './pair-columns';

export type Change = 'added' | 'removed' | 'changed';

/** A differing row's position in its diff. */
export type DiffIndex = number & { readonly indexes?: 'diff' };

export interface DiffOptions extends ColumnChoices {
  readonly matchBy?: MatchBy;
  /** Rows are the same when these columns are. It outranks `matchBy`, unless a side lacks one of them. */
  readonly keyColumns?: readonly string[];
}

export interface DiffColumn extends ColumnPair {
  /** In how many matched rows it differs. */
  readonly changedRows: number;
}

export interface TableDiff {
  readonly tables: Sides<Table>;
  readonly columns: readonly DiffColumn[];
  /** Each differing row's record index on either side, or `NO_ROW`. By ID, or else by position. */
  readonly rows: Sides<Int32Array>;
  readonly counts: Readonly<Record<Change | 'same', number>>;
  readonly matchedBy: RowMatch['by'];
  readonly repeatedIds: number;
  /** Text differs that no guessed column reads, so rows that count as the same may not be. */
  readonly hasUnreadChange: boolean;
  /** The locale slots, when the two sides are in different languages. */
  readonly languages: Sides<number> | undefined;
}

/** Undefined on the side that lacks the row. */
export function rowOn(
  diff: TableDiff,
  side: keyof Sides<unknown>,
  index: DiffIndex,
): RecordIndex | undefined {
  const row = diff.rows[side][index];
  return row === NO_ROW ? undefined : row;
}

export function changeOf({ rows }: TableDiff, index: DiffIndex): Change {
  if (rows.before[index] === NO_ROW) return 'added';
  return rows.after[index] === NO_ROW ? 'removed' : 'changed';
}

export function isChangedIn(diff: TableDiff, column: DiffColumn, index: DiffIndex): boolean {
  if (column.changedRows === 0) return false;
  const [before, after] = [rowOn(diff, 'before', index), rowOn(diff, 'after', index)];
  return before !== undefined && after !== undefined && column.comparison?.differs(before, after) === true;
}

/** The side whose value a cell shows: the open table's, where that has both the row and the column. */
export function shownSide(diff: TableDiff, column: ColumnPair, index: DiffIndex): keyof Sides<unknown> {
  return column.after && diff.rows.after[index] !== NO_ROW ? 'after' : 'before';
}

/** Tells whether a matched row changed, and adds 1 to `counts` for each column that did. */
function changeCounter(tables: Sides<Table>, pairs: readonly ColumnPair[], counts: Uint32Array): PairTest {
  const [oldStrings, newStrings] = [tables.before.text.bytes, tables.after.text.bytes];
  // Offset 0 is the empty string in both, unless a block lacks its leading zero.
  const inOtherBlock = oldStrings[0] || newStrings[0] ? 'never' : 'when-zero';
  const byType = {
    int: 'always',
    float: 'always',
    string: haveSameBytes(oldStrings, newStrings) ? 'always' : inOtherBlock,
  } as const;
  const cells = pairs.flatMap(({ before, after, comparison }, place): CellPair[] => {
    if (!before || !after || !comparison) return [];
    const differs: PairTest = (oldRow, newRow) => {
      if (!comparison.differs(oldRow, newRow)) return false;
      counts[place] = (counts[place] ?? 0) + 1;
      return true;
    };
    const equalIfStoredAlike = before.type === after.type ? byType[after.type] : 'never';
    return [{ before: before.cell, after: after.cell, equalIfStoredAlike, differs }];
  });
  return anyCellDiffers(cells);
}

async function inKeyOrder(
  tables: Sides<Table>,
  rows: Sides<Int32Array>,
  byId: boolean,
  task: Task,
): Promise<Sides<Int32Array>> {
  const keyOf = ({ idColumn }: Table, row: RecordIndex): number =>
    byId && idColumn ? idColumn.cell.read(row) : row;
  const keys = Uint32Array.from(rows.after, (row, index) =>
    row === NO_ROW ? keyOf(tables.before, rows.before[index] ?? 0) : keyOf(tables.after, row),
  );
  const order = await orderByWords(countUp(keys.length), [keys], task);
  const ordered = (list: Int32Array): Int32Array => Int32Array.from(order, (index) => list[index] ?? NO_ROW);
  return { before: ordered(rows.before), after: ordered(rows.after) };
}

/** Undefined unless both sides have each of these columns. */
function keyContents(tables: Sides<Table>, names: readonly string[]): Sides<CellContent>[] | undefined {
  const contents = names.map((name) => {
    const [before, after] = [tables.before, tables.after].map(({ columns }) =>
      columns.find((column) => column.name.toLowerCase() === name.toLowerCase()),
    );
    return before && after && compareCells(tables, { before, after }).contents;
  });
  return contents.every((content) => content !== undefined) ? contents : undefined;
}

/** `known` gives each row of `after` its row of `before`, or `NO_ROW`. Without it, rows are matched as `options` say. */
export async function diffTables(
  given: Sides<Table>,
  options: DiffOptions,
  task: Task,
  known?: Int32Array,
): Promise<TableDiff> {
  const tables = withOneGuess(given);
  const languages = differingLanguages(tables);
  const pairs = pairColumns(tables, languages, options);
  const contents = pairs.flatMap(({ comparison }) => comparison?.contents ?? []);
  const key = !known && options.keyColumns ? keyContents(tables, options.keyColumns) : undefined;
  const matching = partOf(task, 0, 0.3);
  const { by, partners, isTaken, repeatedIds } = known
    ? knownMatch(tables, known)
    : await (key
        ? matchByKey(tables, options.isExact ? [key] : [[...key, ...contents], key], matching)
        : matchRows(tables, contents, options.matchBy, matching));

  const [before, after] = [
    new Int32Array(partners.length + isTaken.length),
    new Int32Array(partners.length + isTaken.length),
  ];
  const counts = { added: 0, removed: 0, changed: 0, same: 0 };
  let length = 0;
  function note(change: Change, oldRow: number, newRow: number): void {
    counts[change]++;
    before[length] = oldRow;
    after[length++] = newRow;
  }

  for (let row = isTaken.indexOf(0); row >= 0; row = isTaken.indexOf(0, row + 1))
    note('removed', row, NO_ROW);
  const changedRows = new Uint32Array(pairs.length);
  const isChanged = changeCounter(tables, pairs, changedRows);
  await inBatches(partners.length, ROWS_PER_BATCH, partOf(task, 0.3, 0.95), (from, to) => {
    for (let row = from; row < to; row++) {
      const partner = partners[row] ?? NO_ROW;
      if (partner === NO_ROW) note('added', NO_ROW, row);
      else if (isChanged(partner, row)) note('changed', partner, row);
      else counts.same++;
    }
  });

  const found = { before: before.subarray(0, length), after: after.subarray(0, length) };
  return {
    tables,
    columns: pairs.map((pair, place) => ({ ...pair, changedRows: changedRows[place] ?? 0 })),
    rows: await inKeyOrder(tables, found, by === 'id', partOf(task, 0.95, 1)),
    counts,
    matchedBy: by,
    repeatedIds,
    hasUnreadChange: await hasUnreadChange(tables, partOf(task, 1, 1)),
    languages,
  };
}
