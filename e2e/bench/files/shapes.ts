import { writeNarrowShape, writeSpellShape } from '../../../src/testing/spell-shape';
import { decodeRows, type PlainColumn, type PlainRow } from '../references/decode-rows';
import { ITEM_COLUMNS, SPELL_COLUMNS } from './columns';

/** A kind of generated table, and what is asked of it. */
export interface Shape {
  readonly table: string;
  readonly cellCount: number;
  readonly write: (rowCount: number) => Uint8Array<ArrayBuffer>;
  readonly columns: readonly PlainColumn[];
  readonly numberColumn: string;
  readonly text?: { readonly column: string; readonly searchWord: string; readonly agreedRows?: number };
}

/** What a grid must show: its row count, and the IDs of its first rows. */
export interface ExpectedView {
  readonly rowCount: number;
  readonly firstIds: readonly string[];
}

export interface Answers {
  readonly opened: ExpectedView;
  readonly lastId: string;
  readonly byNumber: ExpectedView;
  readonly text?: { readonly sorted: ExpectedView; readonly found: ExpectedView };
}

export const SPELL_ROWS = 49_839;

export const SPELL: Shape = {
  table: 'Spell',
  cellCount: 234,
  write: writeSpellShape,
  columns: SPELL_COLUMNS,
  numberColumn: 'SpellIconID',
  // The app also searches the names of flags and linked rows. None holds this word, so the designs agree.
  text: { column: 'Name_lang', searchWord: 'drenches' },
};

// From its fourth name on, digits make the app's natural order differ from the conventional one.
export const REAL_SPELL: Shape = {
  ...SPELL,
  text: { column: 'Name_lang', searchWord: 'absorbing', agreedRows: 3 },
};

export const ITEM: Shape = {
  table: 'Item',
  cellCount: 8,
  write: writeNarrowShape,
  columns: ITEM_COLUMNS,
  numberColumn: 'DisplayInfoID',
};

// Few enough to fit on the screen under any notice.
const CHECKED_ROWS = 24;

function viewOf(rows: readonly PlainRow[], checked = CHECKED_ROWS): ExpectedView {
  return { rowCount: rows.length, firstIds: rows.slice(0, checked).map((row) => String(row['ID'])) };
}

function sortedBy(rows: readonly PlainRow[], column: string, checked?: number): ExpectedView {
  const keyed = rows.map((row) => {
    const value = row[column] ?? 0;
    return { row, key: typeof value === 'string' ? value.toLowerCase() : value };
  });
  return viewOf(
    keyed.toSorted(({ key: a }, { key: b }) => (a < b ? -1 : Number(a > b))).map(({ row }) => row),
    checked,
  );
}

/** Worked out naively, without the app's decoder, filter or sort. */
export function answersOf({ columns, numberColumn, text }: Shape, bytes: ArrayBuffer): Answers {
  const needed = columns.filter(({ name, type }) => type === 'string' || ['ID', numberColumn].includes(name));
  const rows = decodeRows(bytes, needed);
  return {
    opened: viewOf(rows),
    lastId: String(rows.at(-1)?.['ID']),
    byNumber: sortedBy(rows, numberColumn),
    text: text && {
      sorted: sortedBy(rows, text.column, text.agreedRows),
      found: viewOf(rows.filter((row) => Object.values(row).join().toLowerCase().includes(text.searchWord))),
    },
  };
}
