import { covers, type Build } from './build';
import type { Definitions } from './definitions';
import type { LayoutField } from './layout';
import type { Reading } from './meaning';
import { LEGION_ONWARD } from './releases';

export const UNNAMED_FLAGS: Reading = { kind: 'flags', flags: [] };

const FLAGS_NAME = /(flags?|masks?|bitfield)(_?\d+|[A-C])?$|^attributes(ex[a-z]?)?$/i;
const COLOR_NAME = /colou?r(_?\d+|start|end)?$/i;

// Whole names only: SpellClassMask and SubclassMask have nothing to do with player classes.
const MASK_NAMES: readonly (readonly [table: string, name: RegExp])[] = [
  ['ChrRaces', /^(race_?mask|allowableraces?|filtraces|excluderace)$/i],
  ['ChrClasses', /^(class_?mask|allowableclass(es)?|filtclasses|excludeclass)$/i],
];

/** Tables whose row 0 is real: Eastern Kingdoms, and Stand. */
const ZERO_IS_ROW: ReadonlySet<string> = new Set(['Map', 'AnimationData']);

// WoWDBDefs gives a column one target for all builds, but Legion renamed these and dropped FileData.
const TARGETS_BEFORE_LEGION: ReadonlyMap<string, string> = new Map([['SoundKit', 'SoundEntries']]);
const TARGETS_FROM_LEGION: ReadonlyMap<string, string | undefined> = new Map([
  ['SoundEntries', 'SoundKit'],
  ['FileData', undefined],
]);

/** What a column's name alone says of its integers. */
export function namedReading({ name, bits, isId }: LayoutField): Reading | undefined {
  if (isId) return undefined;
  if (FLAGS_NAME.test(name)) return UNNAMED_FLAGS;
  return bits === 32 && COLOR_NAME.test(name) ? { kind: 'color' } : undefined;
}

/** The built-in reading of race or class masks, for a column that is named as one. */
export function maskReading(
  field: LayoutField,
  build: Build | undefined,
  definitions: Definitions,
): Reading | undefined {
  const [table] = MASK_NAMES.find(([, name]) => name.test(field.name)) ?? [];
  // An array holds one wide mask in parts, which this reading cannot express.
  if (table === undefined || field.count > 1 || build === undefined) return undefined;
  return [...definitions.builtin.values()]
    .flatMap((definition) => [...definition.meanings.values()].flat())
    .find(
      ({ reading, builds }) =>
        reading?.kind === 'mask' && reading.table === table && (!builds || covers(builds, build)),
    )?.reading;
}

/** Points a definition's key at the table that its build really has. */
export function retargetKey(reading: Reading | undefined, build: Build | undefined): Reading | undefined {
  if (reading?.kind !== 'key') return reading;
  const targets = covers(LEGION_ONWARD, build ?? 0) ? TARGETS_FROM_LEGION : TARGETS_BEFORE_LEGION;
  const table = targets.has(reading.table) ? targets.get(reading.table) : reading.table;
  if (table === undefined) return undefined;
  return { ...reading, table, ...(ZERO_IS_ROW.has(table) && { zeroIsRow: true }) };
}
