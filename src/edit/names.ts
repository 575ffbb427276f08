import { memoize } from '../common/collections';
import { EditError } from '../common/errors';
import { formatDuration, parseDuration } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { listed } from '../query/checks';
import { spellingsOf, termsOf } from '../query/filter/match-names';
import { foldText } from '../query/filter/match-text';
import { nearestName } from '../query/filter/mistakes';
import { parseInteger } from '../query/filter/numbers';
import { bitWidth, maskOf } from '../query/flag-bits';
import { followKey, readingWith, targetColumn } from '../query/keys';
import { maskGroups } from '../query/mask-groups';
import { rowLabel } from '../query/row-label';
import type { Column, Links, Table } from '../query/table';
import { formatUnit, isUnit, MILLISECONDS_PER, parseUnit } from '../query/units';
import type { KeyReading, Reading, UnitReading } from '../schema/meaning';
import type { TableEditor } from './table-editor';

/** A value that has a name: a row of a key's table, an enum's label, or a flag's mask. */
export interface NamedValue {
  readonly name: string;
  readonly value: bigint;
}

type NameIndex = ReadonlyMap<string, readonly NamedValue[]>;

/** A flag's name is looked for in at most this many pieces between commas. */
const MAX_NAME_PIECES = 5;

export function namedValues(reading: Reading, links: Links): NamedValue[] {
  if (reading.kind !== 'key') {
    return termsOf(reading, links).flatMap(({ number, term }) => {
      const value = reading.kind === 'enum' ? BigInt(number) : 1n << BigInt(number);
      return spellingsOf(term).map((name) => ({ name, value }));
    });
  }
  const target = links.table(reading.table);
  if (!target) return [];
  const column = targetColumn(reading, target);
  return Array.from({ length: target.rowCount }, (_, row) => ({
    name: rowLabel(target, row, links),
    value: BigInt(column ? column.cell.read(row) : row),
  }));
}

function indexNames(reading: Reading, links: Links): NameIndex {
  const index = new Map<string, NamedValue[]>();
  for (const named of namedValues(reading, links)) {
    const folded = foldText(named.name.trim());
    const same = index.get(folded) ?? [];
    if (folded && same.at(-1)?.value !== named.value) index.set(folded, same).get(folded)?.push(named);
  }
  return index;
}

const nameIndexes = memoize((links: Links) => memoize((reading: Reading) => indexNames(reading, links)));

/** The one value of this name. Of several, only the one that the cell `holds` already will do. */
function lookUp(
  column: Column,
  reading: Reading,
  text: string,
  links: Links,
  holds: (value: bigint) => boolean,
): bigint {
  const index = nameIndexes(links)(reading);
  const matches = index.get(foldText(text)) ?? [];
  const match = matches.length === 1 ? matches[0] : matches.find(({ value }) => holds(value));
  if (match) return match.value;
  if (matches.length > 1) {
    const values = listed(matches.map(({ value }) => String(value)));
    throw new EditError(`"${text}" is the name of ${values}. Write the number that you mean.`);
  }
  if ('table' in reading && !links.table(reading.table) && index.size === 0) {
    throw new EditError(
      `${column.name} points into ${reading.table}, which is not open. Write a number, or drop its file.`,
    );
  }
  const nearest = nearestName(
    text,
    [...index.values()].flatMap(([first]) => first?.name ?? []),
  );
  if (nearest === undefined) throw notANumber(column, text);
  throw new EditError(`${column.name} has nothing named "${text}". Did you mean "${nearest}"?`, nearest);
}

function notANumber(column: Column, text: string): EditError {
  return new EditError(`${column.name} holds numbers, and "${text}" is not one.`);
}

/** Names and masks, joined by `|` as in server code or by commas as the grid copies them. A name may hold a comma. */
function flagsValue(
  table: Table,
  column: Column,
  reading: Reading,
  text: string,
  links: Links,
  old: bigint,
): bigint {
  if (/^[+-]?\d+(,\d+)+$/.test(text)) throw notANumber(column, text);
  const index = nameIndexes(links)(reading);
  const pieces = text.split(/(?=[|,])/);
  const nameOf = (from: number, to: number): string =>
    pieces.slice(from, to).join('').replace(/^[|,]/, '').trim();
  let mask = 0n;
  for (let from = 0, to = 0; from < pieces.length; from = to) {
    to = Math.min(pieces.length, from + MAX_NAME_PIECES);
    while (to > from + 1 && !index.has(foldText(nameOf(from, to)))) to--;
    const name = nameOf(from, to);
    const group = maskGroups(reading, table, links).find((other) => foldText(other.name) === foldText(name));
    mask |= group
      ? maskOf(group.bits)
      : (parseInteger(name) ?? lookUp(column, reading, name, links, (bit) => (old & ~mask & bit) !== 0n));
  }
  return mask;
}

/** A link reads `Stormwind 72`, and that tells rows of one name apart. */
function keyValue(column: Column, reading: KeyReading, text: string, links: Links, old: bigint): bigint {
  const [, name, id] = /^(.*\S)\s+(\d+)$/s.exec(text) ?? [];
  if (name !== undefined && !nameIndexes(links)(reading).has(foldText(text))) {
    const target = followKey(reading, Number(id), bitWidth(column), links);
    const isNamedSo =
      target.state === 'found' && foldText(rowLabel(target.table, target.row, links)) === foldText(name);
    if (isNamedSo) return BigInt(Number(id));
  }
  return lookUp(column, reading, text, links, (value) => value === old);
}

function duration(text: string, { kind }: UnitReading, step: number): bigint | undefined {
  const total = parseDuration(text);
  if (total === undefined) return undefined;
  const steps = Math.round(total / step);
  if (Math.abs(total - steps * step) < 1e-6) return BigInt(steps);
  const nearest = formatDuration(steps * step);
  throw new EditError(`${text} is not a whole number of ${kind}. The nearest is ${nearest}.`, nearest);
}

function unitValue(reading: UnitReading, text: string, old: bigint): bigint | undefined {
  // Several dates can read alike, as the weekday is not shown.
  if (text === formatUnit(reading, Number(old))) return old;
  const step = MILLISECONDS_PER[reading.kind];
  return step === undefined ? parseUnit(reading, text) : duration(text.toLowerCase(), reading, step);
}

/** What a word means in an integer cell: all that the grid shows in one. Throws an `EditError`. */
export function namedValue(
  editor: TableEditor,
  row: RecordIndex,
  column: Column,
  text: string,
  links: Links,
): bigint {
  const reading = readingWith(editor.staged(column).readingAt(row), links);
  const old = BigInt(editor.get(row, column));
  switch (reading?.kind) {
    case 'key':
      return keyValue(column, reading, text, links, old);
    case 'enum':
      return lookUp(column, reading, text, links, (value) => value === old);
    case 'flags':
    case 'mask':
      return flagsValue(editor.table, column, reading, text, links, old);
    case 'color':
      // The grid shows no alpha, so the cell keeps its own.
      if (/^#[\da-f]{6}$/i.test(text)) return (old & 0xff00_0000n) | BigInt(`0x${text.slice(1)}`);
      throw notANumber(column, text);
    default: {
      const value = isUnit(reading) ? unitValue(reading, text, old) : undefined;
      if (value === undefined) throw notANumber(column, text);
      return value;
    }
  }
}
