import { EditError } from '../common/errors';
import { formatCount } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { bitWidth } from '../query/flag-bits';
import type { Column, Table } from '../query/table';
import { originalColumn } from './edited-table';
import type { TableEditor } from './table-editor';

/** What stock files hold most often, by the number of locale slots. */
const USUAL_LOCALE_MASKS: Readonly<Record<number, number>> = { 8: 0x003f_007e, 16: 0x00ff_01fe };
/** The client and the servers keep a pointer for every ID up to the highest. */
const COSTLY_ID = 5_000_000;

function highestUsable(table: Table, column: Column): number {
  const limits = (table.schema.limits ?? []).flatMap((limit) =>
    limit.kind === 'highest' && table.find(limit.column)[0] === column ? limit.value : [],
  );
  return Math.min(Infinity, ...limits);
}

/**
 * Hands out values that no row has: from `start` up or, without one, above the highest. Where the game's limit
 * leaves no room there, gaps are used. A deleted row's value is not free, as other tables may still point at it.
 */
export function freeValues(editor: TableEditor, column: Column, start?: number): () => number {
  const { table, original } = editor.edited;
  const taken = new Set<number>();
  const readOriginal = originalColumn(editor.edited, column).cell.read;
  for (let row = 0; row < original.rowCount; row++) taken.add(readOriginal(row));
  for (let row = 0; row < editor.rowCount; row++) taken.add(Number(editor.get(row, column)));

  const ceiling = 2 ** Math.min(31, bitWidth(column) - Number(column.field.signed && !column.field.isId)) - 1;
  const limit = Math.min(ceiling, highestUsable(table, column));
  let next = start ?? 1;
  if (start === undefined) for (const value of taken) if (value >= next && value <= ceiling) next = value + 1;
  let gap = 1;

  return () => {
    while (taken.has(next)) next++;
    const usesGaps = start === undefined && next > limit;
    if (usesGaps) while (taken.has(gap)) gap++;
    const value = usesGaps && gap <= limit ? gap : next;
    if (value > ceiling)
      throw new EditError(`${column.name} has no free value left up to ${formatCount(ceiling)}.`);
    taken.add(value);
    return value;
  };
}

function commonestValue({ rowCount }: Table, column: Column): number | undefined {
  const counts = new Map<number, number>();
  for (let row = 0; row < rowCount; row++) {
    const value = column.cell.read(row);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

/** Makes empty rows. Their locale masks are what the table's other rows have. */
export function blankRows(editor: TableEditor): () => RecordIndex {
  const { table } = editor;
  const masks = table.columns
    .filter(({ role }) => role === 'locale-mask')
    .map((column) => ({
      column,
      value: commonestValue(table, column) ?? USUAL_LOCALE_MASKS[table.schema.localeSlots],
    }));
  return () => {
    const row = editor.add();
    for (const { column, value = 0 } of masks) editor.set(row, column, value);
    return row;
  };
}

/**
 * Adds a clone of each source, or an empty row for an undefined one. Each gets a free ID, from `firstId` up if that
 * is given, and a free value in each unique column. A clone of a row that has none there, has none either.
 */
export function addRows(
  editor: TableEditor,
  sources: readonly (RecordIndex | undefined)[],
  firstId?: number,
): RecordIndex[] {
  const { table } = editor;
  if (firstId !== undefined && !(Number.isInteger(firstId) && firstId >= 0)) {
    throw new EditError(`IDs cannot start at ${firstId}: an ID is a whole number from 0 up.`);
  }
  const unique = (table.schema.limits ?? []).flatMap((limit) => {
    if (limit.kind !== 'unique' || limit.columns.length > 1) return [];
    const [column] = table.find(limit.columns[0] ?? '');
    // No number that is made up can stand for a row of another table.
    if (column?.type !== 'int' || column.meaning.reading?.kind === 'key') return [];
    return { column, none: limit.none, next: freeValues(editor, column) };
  });
  const id = table.idColumn && {
    column: table.idColumn,
    none: undefined,
    next: freeValues(editor, table.idColumn, firstId),
  };
  const blank = sources.includes(undefined) ? blankRows(editor) : undefined;

  return sources.map((source) => {
    const row = source === undefined && blank ? blank() : editor.add(source);
    for (const { column, none, next } of id ? [id, ...unique] : unique) {
      const hasNone = source !== undefined && none !== undefined && (column.cell.read(source) | 0) === none;
      if (!hasNone) editor.set(row, column, next());
    }
    return row;
  });
}

/** Sentences about what the changes do that the game will not like. Problems lists the rows. */
export function limitNotes(editor: TableEditor): string[] {
  const { table } = editor;
  const exceeds = (column: Column | undefined, value: number): boolean =>
    column?.type === 'int' && [...(editor.cells.get(column)?.values() ?? [])].some((cell) => cell > value);
  const notes = (table.schema.limits ?? []).flatMap((limit) => {
    if (limit.kind === 'highest' && exceeds(table.find(limit.column)[0], limit.value)) {
      return `${limit.column} is above ${formatCount(limit.value)}. ${limit.breaks}`;
    }
    const isGone = (id: number): boolean =>
      [...editor.removedRows].some((row) => table.idColumn?.cell.read(row) === id);
    return limit.kind === 'required-row' && isGone(limit.id)
      ? `AzerothCore does not start without ID ${limit.id}.`
      : [];
  });
  if (exceeds(table.idColumn, COSTLY_ID)) {
    notes.push('An ID this high costs memory: 4 MB for each million in the client, and 8 MB in a server.');
  }
  return notes;
}
