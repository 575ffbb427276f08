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
