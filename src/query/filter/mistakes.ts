import { readingsOf, type Column, type Table } from '../table';
import { FilterError, replacing } from './filter-error';
import { spellingsOf, termsOf } from './match-names';
import { nearestName } from './nearest-name';
import { printName, printText } from './print-filter';
import type { FilterContext } from './row-test';
import type { Name, Span, Value } from './syntax';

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
  const terms = readingsOf(column).flatMap((reading) => termsOf(reading, links));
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
