/** Which of a table's cells each column of a file holds. */
import { EditError } from '../../common/errors';
import { countOf, nameSome, shorten } from '../../common/wording';
import { unguarded } from '../../formats/formula-guard';
import { wdbxColumns, type WdbxColumn } from '../../query/export/wdbx';
import { nearestName } from '../../query/filter/mistakes';
import { RECORD_INDEX } from '../../query/filter/syntax';
import { positionColumn } from '../../query/position-columns';
import { isStored, type Column, type Table } from '../../query/table';
import { AmbiguityError, type Answer, type ImportOptions, type Question } from './options';
import type { Header } from './sheet';

export interface Target {
  /** One whose role is `position` is never written, and can tell which row a line is for. */
  readonly column: Column;
  /** The upper half, where the file has two cells as one number. */
  readonly high?: Column;
  /** What the file holds. Where WDBX Editor has another type than the column, that is the same bits in its type. */
  readonly type: Column['type'];
}

export interface ColumnMatch {
  /** By place in the header. Undefined for a column that is passed over. */
  readonly targets: readonly (Target | undefined)[];
  /** The text is as stored, with no guard against formulas. */
  readonly isExact: boolean;
  readonly notes: readonly string[];
  /** Another reading of the header that would do as well. */
  readonly doubt?: Question;
}

/** `names` is a column of the words that stand for another's numbers. */
type Found = Target | 'names' | undefined;

const LISTED_NAMES = 5;
const IN_ORDER: Answer = {
  label: "Read as WDBX Editor's columns, in order",
  options: { naming: 'wdbx-order' },
};
const SKIP: Answer = { label: 'Leave those columns out', options: { skipsUnknownColumns: true } };

function cleanNames({ names }: Header): string[] {
  return names.map((name) => unguarded(name).trim().replace(/\s+/g, '_'));
}

function plain(column: Column | undefined): Target | undefined {
  return column && { column, type: column.type };
}

function onlyColumn(table: Table, name: string): Column | undefined {
  const found = table.find(name);
  return found.length === 1 ? found[0] : undefined;
}

/** An array's element or a localized string's slot, from 0. */
function elementOf(table: Table, name: string, element: number): Column | undefined {
  const found = table.find(name);
  const [first] = found;
  if (first?.role !== 'value' || isStored(table, first)) return found[element];
  return element < table.schema.localeSlots ? table.columns[first.index + 1 + element] : undefined;
}

/** Our names, and wow.tools'. */
function ownColumn(table: Table, name: string): Column | undefined {
  if (name === RECORD_INDEX) return positionColumn(name, {}, (row) => row);
  const [, stem, element] = /^(.+)\[(\d+)\]$/.exec(name) ?? [];
  if (stem === undefined) return onlyColumn(table, name);
  return elementOf(table, stem, Number(element)) ?? onlyColumn(table, `${stem}_${element}`);
}

function ownTargets(table: Table, names: readonly string[]): Found[] {
  const columns = names.map((name) => ownColumn(table, name));
  return names.map((name, at) => {
    const stem = columns[at] ? undefined : /^(.+)_name(_\d+)?$/i.exec(name)?.[1];
    const named = stem === undefined ? undefined : ownColumn(table, stem);
    if (named?.type !== 'int') return plain(columns[at]);
    return columns.includes(named) ? 'names' : plain(named);
  });
}

function wdbxTarget({ heading, type, cells: [column, high] }: WdbxColumn): Target {
  return {
    column: column ?? positionColumn(heading, {}, (row) => row + 1),
    high,
    type: type === 'float' || type === 'string' ? type : 'int',
  };
}

/** That editor counts elements from 1, and has its own labels for the locale slots. */
function wdbxTargets(table: Table, names: readonly string[], known: readonly WdbxColumn[]): Found[] {
  const byHeading = new Map(known.map((column) => [column.heading.toLowerCase(), column]));
  const byCell = new Map(known.map((column) => [column.cells[0], column]));
  return names.map((name) => {
    const [, stem, count] = /^(.+)_(\d+)$/.exec(name) ?? [];
    const isElement = stem !== undefined && table.find(stem)[0]?.field.isArray;
    const cell = isElement ? elementOf(table, stem, Number(count) - 1) : onlyColumn(table, name);
    const column =
      byHeading.get(name.toLowerCase()) ?? (cell?.role === 'value' ? byCell.get(cell) : undefined);
    return column && wdbxTarget(column);
  });
}

function countFound(found: readonly Found[]): number {
  return found.filter(Boolean).length;
}

function countDistinct(found: readonly Found[]): number {
  return new Set(
    found.flatMap((target, at) => (target === 'names' ? String(at) : (target?.column.name ?? []))),
  ).size;
}

/** How many of a header's names stand for columns of the table. */
export function knownNames(table: Table, header: Header): number {
  const names = cleanNames(header);
  const own = countFound(ownTargets(table, names));
  if (own === 0 || own === names.length) return own;
  return Math.max(own, countFound(wdbxTargets(table, names, wdbxColumns(table))));
}

function isSameTarget(a: Found, b: Found): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return a.column.name === b.column.name && a.type === b.type && a.high === b.high;
}

/** Whether a header has names that only that editor writes: its labels for slots, or an array that starts at 1. */
function looksLikeWdbx(names: readonly string[]): boolean {
  const all = new Set(names.map((name) => name.toLowerCase()));
  return [...all].some(
    (name) =>
      name.endsWith('_engb') ||
      (name.endsWith('_1') && all.has(`${name.slice(0, -1)}2`) && !all.has(`${name.slice(0, -1)}0`)),
  );
}

/** Whether some columns have plainly traded places. The editor's names also differ from ours, but not in that way. */
function isRearranged(named: readonly Found[], inOrder: readonly Target[]): boolean {
  const placeOf = (found: Found): number => inOrder.findIndex((target) => isSameTarget(found, target));
  const places = named.map(placeOf);
  return places.some((place, start) => {
    let at = place;
    for (let steps = 0; steps < places.length && at >= 0 && at !== start; steps++) at = places[at] ?? -1;
    return place !== start && at === start;
  });
}

function listed(names: readonly string[]): string {
  return nameSome(
    names.map((name) => shorten(name, 60)),
    LISTED_NAMES,
  );
}

function unknownColumns(
  table: Table,
  unknown: readonly string[],
  answers: readonly Answer[],
): AmbiguityError {
  const [first = ''] = unknown;
  const elements = table.find(first);
  const nearest = nearestName(
    first,
    table.columns.map(({ name }) => name),
  );
  const hint = elements.length > 1 ? `${first} is ${countOf(elements.length, 'column')}. ` : '';
  return new AmbiguityError(
    `${table.name} has no column named ${listed(unknown)}. ${hint}The nearest name is ${nearest}. ` +
      `Rename or delete ${unknown.length > 1 ? 'them' : 'it'} in the file.`,
    answers,
  );
}

function doubtOf(
  names: readonly string[],
  own: readonly Found[],
  wdbx: readonly Found[],
): Question | undefined {
  const at = own.findIndex((found, place) => !isSameTarget(found, wdbx[place]));
  const [ours, theirs] = [own[at], wdbx[at]];
  if (typeof ours !== 'object' || typeof theirs !== 'object') return undefined;
  const meaning =
    ours.column === theirs.column
      ? `is read as ${ours.type}. WDBX Editor writes the same bits as ${theirs.type}`
      : `is read as the grid's ${ours.column.name}. In WDBX Editor that is the name of ${theirs.column.name}`;
  return {
    message: `${names[at]} ${meaning}.`,
    answers: [{ label: "Read as WDBX Editor's names", options: { naming: 'wdbx' } }],
  };
}

interface Naming {
  readonly found: readonly Found[];
  readonly isWdbx: boolean;
  readonly mayBeInOrder?: boolean;
  readonly doubt?: Question;
  readonly note?: string;
}

function chooseNaming(
  table: Table,
  header: Header,
  names: readonly string[],
  options: ImportOptions,
): Naming {
  const own = ownTargets(table, names);
  if (options.naming === 'own') return { found: own, isWdbx: false };
  const known = wdbxColumns(table);
  const wdbx = wdbxTargets(table, names, known);
  const inOrder = known.map(wdbxTarget);
  const width = names.findLastIndex(Boolean) + 1;
  const mayBeInOrder = width === known.length && !isRearranged(wdbx, inOrder);
  const isQuotedWhole = mayBeInOrder && header.isQuoted === true;
  const lead = countFound(wdbx) - countFound(own);

  // The editor never reads its header, and many of its names are not ours.
  const isUnderstood = [own, wdbx].some((found) => countDistinct(found) === width);
  const isEditors =
    (isQuotedWhole && lead >= 0) || (looksLikeWdbx(names) && lead >= 0) || options.naming === 'wdbx';
  if (mayBeInOrder && (options.naming === 'wdbx-order' || (!isUnderstood && isEditors))) {
    return { found: inOrder, isWdbx: true, note: "The columns are read as WDBX Editor's, by their order." };
  }
  if (options.naming === 'wdbx' || lead > 0 || (lead === 0 && isQuotedWhole))
    return { found: wdbx, isWdbx: true, mayBeInOrder };
  return {
    found: own,
    isWdbx: false,
    mayBeInOrder,
    doubt: lead === 0 ? doubtOf(names, own, wdbx) : undefined,
  };
}

function checkRepeats(names: readonly string[], targets: readonly (Target | undefined)[]): void {
  const places = new Map<string, number>();
  targets.forEach((target, at) => {
    if (!target) return;
    const { name } = target.column;
    const earlier = places.get(name);
    if (earlier !== undefined) {
      throw new EditError(
        `Columns ${earlier + 1} (${names[earlier]}) and ${at + 1} (${names[at]}) both stand for ${name}. Delete one.`,
      );
    }
    places.set(name, at);
  });
}

/** Throws an `EditError` for a header that names a column twice, or one that the table lacks. */
export function matchColumns(table: Table, header: Header, options: ImportOptions): ColumnMatch {
  const names = cleanNames(header);
  const { found, isWdbx, mayBeInOrder, doubt, note } = chooseNaming(table, header, names, options);
  const unknown = header.names.filter((name, at) => name !== '' && !found[at]);
  if (unknown.length > 0 && !options.skipsUnknownColumns)
    throw unknownColumns(table, unknown, mayBeInOrder ? [SKIP, IN_ORDER] : [SKIP]);

  const mistyped: string[] = [];
  const targets = found.map((target): Target | undefined => {
    if (typeof target !== 'object') return undefined;
    const { column, type } = target;
    // A text's offset means nothing outside its file.
    if ((type === 'string') !== (column.type === 'string')) return void mistyped.push(column.name);
    const isLocalized = column.role === 'value' && !isStored(table, column);
    if (!isLocalized || options.localeSlot === undefined) return target;
    return plain(elementOf(table, column.name, options.localeSlot) ?? column);
  });
  checkRepeats(header.names, targets);

  const wordColumns = header.names.filter((_, at) => found[at] === 'names');
  const notes = [
    note,
    unknown.length > 0 && `Left out, as ${table.name} has no such column: ${listed(unknown)}.`,
    mistyped.length > 0 && `Left out, as WDBX Editor has the wrong type for it: ${listed(mistyped)}.`,
    wordColumns.length > 0 && `The numbers are read, not the names beside them in ${listed(wordColumns)}.`,
  ].filter((text) => typeof text === 'string');
  const isExact = isWdbx || header.format === 'json' || names.some((name) => name.endsWith(']'));
  return { targets, isExact, notes, doubt };
}
