import { parseBuildRanges } from '../../build';
import type { Layout } from '../../layout';
import type { ColumnMeaning, Reading } from '../../meaning';
import type { TableDefinition } from '../../table-definition';
import { parseColumns } from './parse-columns';

export interface LayoutSpec {
  /** Every build that the layout holds for, as in `1.12.1.5875, 3.3.0.10958-3.3.5.12340`. */
  readonly builds: string;
  /** DB2 layout hashes, separated by spaces. */
  readonly hashes?: string;
  /** See `parseColumns`. */
  readonly columns: string;
}

export interface MeaningSpec extends Omit<ColumnMeaning, 'builds'> {
  readonly builds?: string;
}

/** A description alone, a reading alone, a whole meaning, or one meaning for each run of builds. */
type ColumnSpec = string | Reading | MeaningSpec | MeaningSpec[];

export type ColumnSpecs = Readonly<Record<string, ColumnSpec>>;

interface TableSpec extends Omit<TableDefinition, 'layouts' | 'meanings'> {
  readonly about: string;
  readonly layouts: readonly LayoutSpec[];
  readonly columns: ColumnSpecs;
}

const LAYOUT_HASH = /^[0-9A-F]{8}$/;

function toLayout(spec: LayoutSpec): Layout {
  const hashes = spec.hashes?.trim().split(/\s+/) ?? [];
  const badHash = hashes.find((hash) => !LAYOUT_HASH.test(hash));
  if (badHash !== undefined) throw new Error(`The hash "${badHash}" is not eight upper-case hex digits.`);
  return { builds: parseBuildRanges(spec.builds), hashes, fields: parseColumns(spec.columns) };
}

function toMeanings(spec: ColumnSpec): ColumnMeaning[] {
  if (typeof spec === 'string') return [{ about: spec }];
  if (Array.isArray(spec)) return spec.flatMap(toMeanings);
  if ('kind' in spec) return [{ reading: spec }];
  const { builds, ...meaning } = spec;
  return [builds === undefined ? meaning : { ...meaning, builds: parseBuildRanges(builds) }];
}

/** Runs `parse` when its result is first asked for, and names the table in its errors. */
function onDemand<Result>(table: string, parse: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    try {
      result ??= parse();
      return result;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Built-in table ${table}: ${reason}`, { cause });
    }
  };
}

/** Layouts and meanings are parsed on first use, so that start-up pays for no table that is not opened. */
export function defineTable({ layouts, columns, ...table }: TableSpec): TableDefinition {
  const readLayouts = onDemand(table.name, () => layouts.map(toLayout));
  const readMeanings = onDemand(
    table.name,
    () => new Map(Object.entries(columns).map(([name, spec]) => [name.toLowerCase(), toMeanings(spec)])),
  );
  return {
    ...table,
    get layouts(): readonly Layout[] {
      return readLayouts();
    },
    get meanings(): TableDefinition['meanings'] {
      return readMeanings();
    },
  };
}
