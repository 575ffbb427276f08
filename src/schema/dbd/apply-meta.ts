import { covers, intersectRanges, overlaps, type BuildRange } from '../build';
import type { ColumnMeaning, Reading, ReadingCase } from '../meaning';
import { LEGION_ONWARD } from '../releases';
import type { TableDefinition } from '../schema';
import type { Mapping, TermEntry } from './parse-meta';

type TermFiles = ReadonlyMap<string, readonly TermEntry[]>;

/** Builds in which the same lines of the term files hold. */
interface Period {
  readonly builds?: readonly BuildRange[];
  readonly holds: (entry: TermEntry) => boolean;
}

function readingOf(kind: Mapping['kind'], entries: readonly TermEntry[]): Reading | undefined {
  if (kind === 'color') return { kind };
  // A line for particular builds overrides the plain one, so it comes last.
  const ordered = entries.toSorted((a, b) => Number(a.builds !== undefined) - Number(b.builds !== undefined));
  const terms = new Map(ordered.map(({ value, term }) => [value, term]));
  if (kind === 'enum') {
    const values = new Map([...terms].map(([value, term]) => [Number(value), term]));
    return values.size > 0 ? { kind, values } : undefined;
  }
  const bits = [...terms].filter(([value]) => value > 0n && (value & (value - 1n)) === 0n);
  return { kind, flags: bits.map(([value, term]) => ({ ...term, bit: value.toString(2).length - 1 })) };
}

/**
 * Plain lines describe today's client, and older ones used the same bits for other things. They hold from
 * Legion on, or throughout for a column that did not live to see Legion.
 */
function periodsOf(entries: readonly TermEntry[], isRetired: boolean): Period[] {
  const lists = new Map(entries.flatMap(({ builds }) => (builds ? [[JSON.stringify(builds), builds]] : [])));
  const named = [...lists.values()].flatMap((builds): Period[] => {
    const isListed = (entry: TermEntry): boolean => covers(entry.builds ?? [], builds[0]?.from ?? 0);
    return [
      { builds: intersectRanges(builds, LEGION_ONWARD), holds: (entry) => isListed(entry) || !entry.builds },
      { builds, holds: (entry) => isListed(entry) || (isRetired && !entry.builds) },
    ];
  });
  return [
    ...named,
    { builds: LEGION_ONWARD, holds: (entry) => !entry.builds },
    { holds: (entry) => isRetired && !entry.builds },
  ];
}

function meaningIn(
  period: Period,
  base: ColumnMeaning,
  mappings: readonly Mapping[],
  files: TermFiles,
): ColumnMeaning {
  const cases: ReadingCase[] = [];
  let { reading } = base;
  for (const { kind, termsPath = '', condition } of mappings) {
    const entries = (files.get(termsPath) ?? []).filter(period.holds);
    const mapped = readingOf(kind, entries);
    if (!mapped) continue;
    if (!condition) {
      // Some keys are also listed as enums, but a link tells more.
      if (kind !== 'enum' || reading?.kind !== 'key') reading = mapped;
    } else if (entries.length > 0 || period.builds === LEGION_ONWARD) {
      cases.push({ column: condition.column, values: [condition.value], reading: mapped });
    }
  }
  return { ...base, builds: period.builds, cases, reading };
}

function meaningKey({ column, element }: Mapping): string {
  return (element === undefined ? column : `${column}_${element}`).toLowerCase();
}

/** Adds the flags, enums and colours that a table's mappings give its columns. */
export function applyMeta(
  table: TableDefinition,
  mappings: readonly Mapping[],
  files: TermFiles,
): TableDefinition {
  const modern = table.layouts.filter((layout) => overlaps(layout.builds, LEGION_ONWARD));
  const modernNames = new Set(
    modern.flatMap((layout) => layout.fields.map((field) => field.name.toLowerCase())),
  );
  const meanings = new Map(table.meanings);
  for (const [key, { column }] of new Map(mappings.map((mapping) => [meaningKey(mapping), mapping]))) {
    const name = column.toLowerCase();
    const own = mappings.filter((mapping) => meaningKey(mapping) === key);
    const entries = own.flatMap(({ termsPath = '' }) => files.get(termsPath) ?? []);
    const [base = {}] = table.meanings.get(name) ?? [];
    const periods = periodsOf(entries, !modernNames.has(name));
    meanings.set(
      key,
      periods.map((period) => meaningIn(period, base, own, files)),
    );
  }
  return { ...table, meanings };
}
