import { readingsOf, type Column, type Table } from '../table';
import { spellingsOf, termsAndConstantsOf } from './match-names';
import { foldText } from './match-text';
import type { FilterContext } from './row-test';
import {
  FilterError,
  type FilterFix,
  printName,
  printText,
  type Name,
  type Span,
  type Value,
} from './syntax';

export function replacing(filter: string, span: Span, text: string, label = `Use ${text}`): FilterFix {
  return { label, filter: filter.slice(0, span.start) + text + filter.slice(span.end) };
}

/** Compiles each item, passing over those that a term does not suit. It is a mistake when it suits none. */
export function compileSuitable<Item, Result>(
  items: readonly Item[],
  compile: (item: Item) => Result,
): Result[] {
  const results: Result[] = [];
  let firstError: FilterError | undefined;
  for (const item of items) {
    try {
      results.push(compile(item));
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      firstError ??= error;
    }
  }
  if (firstError && results.length === 0) throw firstError;
  return results;
}

// No name is longer, and the distance costs the product of the two lengths.
const COMPARED_LENGTH = 64;

/** The insertions, deletions, replacements and swaps of neighbours that turn one text into the other. */
function editDistance(from: string, to: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let i = 1; i <= from.length; i++) {
    const current = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = (previous[j - 1] ?? 0) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const swapped = isSwap ? (older[j - 2] ?? 0) + 1 : Infinity;
      current.push(Math.min(replaced, swapped, (previous[j] ?? 0) + 1, (current[j - 1] ?? 0) + 1));
    }
    [older, previous] = [previous, current];
  }
  return previous[to.length] ?? 0;
}

function distance(typed: string, name: string): number {
  // A part of a name is a better clue than two slips of the finger, and a worse one than a single slip.
  const asPart = name.includes(typed) ? 2 - typed.length / name.length : Infinity;
  return Math.min(asPart, editDistance(typed, name.replace(/_lang$/, '')), editDistance(typed, name));
}

/** The name that was most likely meant. The first wins a tie. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const folded = foldText(typed).slice(0, COMPARED_LENGTH);
  let nearest: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const current = distance(folded, foldText(name).slice(0, COMPARED_LENGTH));
    if (current < least) [nearest, least] = [name, current];
  }
  return nearest;
}

/** As `nearestName`, if that is no more than a slip or two away. */
export function closeName(typed: string, names: readonly string[]): string | undefined {
  const nearest = nearestName(typed, names);
  const isClose =
    nearest &&
    typed.length <= COMPARED_LENGTH &&
    editDistance(foldText(typed), foldText(nearest)) <= typed.length / 4;
  return isClose ? nearest : undefined;
}

export function unknownColumn(table: Table, name: Name, { filter }: FilterContext): FilterError {
  const fields = table.columns.map((column) => column.field.name);
  const names = new Set([...fields, ...table.columns.map((column) => column.name)]);
  const nearest = nearestName(name.text, [...names]);
  const message = `${table.name} has no column named ${name.text}.`;
  if (nearest === undefined) return new FilterError(message, name);
  const hint = filter.startsWith(': ', name.end) ? ' To search for text with a colon, put it in quotes.' : '';
  const fix = replacing(filter, name, printName(nearest));
  return new FilterError(`${message} Did you mean ${nearest}?${hint}`, name, fix);
}

/** `owner` is the table whose key it is, and tells the likely extension of the missing file. */
export function closedTable(
  owner: Table,
  column: Column,
  targets: readonly string[],
  span: Span,
): FilterError {
  const extension = owner.file.header.format === 'WDBC' ? 'dbc' : 'db2';
  const files = targets.map((target) => `${target}.${extension}`).join(' or ');
  const state = targets.length === 1 ? 'a table that is not open' : 'tables that are not open';
  return new FilterError(`${column.field.name} points into ${state}. Drop ${files} to filter by it.`, span);
}

/** A word that is neither a number nor one of the column's flag or enum names. */
export function unknownValue(column: Column, value: Value, { filter, links }: FilterContext): FilterError {
  const terms = readingsOf(column).flatMap((reading) => termsAndConstantsOf(reading, links));
  const nearest = nearestName(
    value.text,
    terms.flatMap(({ term }) => spellingsOf(term)),
  );
  const name = column.field.name;
  if (nearest === undefined)
    return new FilterError(`${name} holds numbers, and "${value.text}" is not one.`, value);
  const message = `${name} has nothing named "${value.text}". Did you mean "${nearest}"?`;
  return new FilterError(message, value, replacing(filter, value, printText(nearest)));
}
