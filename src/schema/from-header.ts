import type { TableHeader } from '../formats/table-file';
import { applyMeaning } from './apply-meaning';
import { candidatesOf } from './fit-layouts';
import { rankLayouts, type MatchOptions } from './match-layout';
import { readingsIn } from './meaning';

/** The tables, in lower case, that a file may point into, judged by its header alone. */
export function likelyTargets(table: string, header: TableHeader, options: MatchOptions): Set<string> {
  const { definitions } = options;
  const readings = rankLayouts(candidatesOf(table, header, definitions), header, options)
    .flatMap(({ fields, build }) => applyMeaning(fields, { table, build, definitions }).fields)
    .flatMap((field) => field.meanings.flatMap(readingsIn));
  return new Set(readings.flatMap((reading) => ('table' in reading ? [reading.table.toLowerCase()] : [])));
}

/** The names that a file's columns are likely to have, judged by its header alone. An array gives its first. */
export function likelyColumns(table: string, header: TableHeader, options: MatchOptions): string[] {
  const [layout] = rankLayouts(candidatesOf(table, header, options.definitions), header, options);
  return (layout?.fields ?? [])
    .filter(({ type }) => type !== 'padding')
    .map(({ name, isArray }) => (isArray ? `${name}_0` : name));
}
