import { covers, parseBuildRanges, type Build, type BuildRange } from './build';
import type { Definitions, DefinitionSource } from './definitions';
import type { ColumnMeaning, Reading } from './meaning';
import { LEGION_ONWARD } from './releases';
import type { LayoutField, SchemaField } from './schema';

const CLASSIC = '1.13.0.28211-';
// Little is on record between 6.0 and 7.3, so tables that came or went in that time get a wide margin.
const FROM_LEGION = '7.0.0.0-';
const UNTIL_LEGION = '-7.2.5.24742';

/**
 * WoWDBDefs gives a column one target for all builds, even those in which only the server had the table.
 * These are the targets that some builds lack, with the builds that have them.
 */
export const LIFETIMES: ReadonlyMap<string, readonly BuildRange[]> = new Map(
  Object.entries({
    AnimationData: '0.7.0.3694-',
    AreaGroup: UNTIL_LEGION,
    Creature: '5.0.1.15464-',
    Difficulty: '5.0.1.15464-',
    GameObjects: '5.0.1.15464-',
    GarrFollItemSet: UNTIL_LEGION,
    GarrMissionSet: '9.0.0.0-',
    HelmetGeosetVisData: `-8.1.5.29981, ${CLASSIC}`,
    Item: '2.4.0.8089-',
    ItemBonusList: '8.0.0.0-',
    ItemBonusListGroup: '9.0.0.0-',
    ItemBonusTree: '9.0.0.0-',
    ItemUpgradePath: UNTIL_LEGION,
    ObjectEffectGroup: '-7.3.0.24492',
    ObjectEffectPackage: '-7.3.0.24492',
    Package: UNTIL_LEGION,
    Particulate: '9.0.0.0-',
    PowerType: FROM_LEGION,
    SkillLineCategory: `0.6.0.3592-4.3.4.15595, ${CLASSIC}`,
    SkillTiers: UNTIL_LEGION,
    SoundKitName: `7.0.0.0-8.3.0.32218, ${CLASSIC}`,
    SpellCategory: '0.5.5.3494-',
    SpellIcon: UNTIL_LEGION,
    TactKey: FROM_LEGION,
    TrophyType: UNTIL_LEGION,
    UiWidgetSet: '9.0.0.0-',
    WorldSafeLocs: `-8.2.5.31337, ${CLASSIC}`,
    WorldState: '5.0.1.15464-8.1.0.27826',
    ZoneIntroMusicTable: '0.9.0.3807-',
  }).map(([table, builds]) => [table, parseBuildRanges(builds)]),
);

/** False only where the build is known to lack the table. */
export function clientHas(table: string, build: Build): boolean {
  const builds = LIFETIMES.get(table);
  return !builds || covers(builds, build);
}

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
function namedReading({ name, bits, isId }: LayoutField): Reading | undefined {
  if (isId) return undefined;
  if (FLAGS_NAME.test(name)) return UNNAMED_FLAGS;
  return bits === 32 && COLOR_NAME.test(name) ? { kind: 'color' } : undefined;
}

/** The built-in reading of race or class masks, for a column that is named as one. */
function maskReading(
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
function retargetKey(reading: Reading | undefined, build: Build | undefined): Reading | undefined {
  if (reading?.kind !== 'key') return reading;
  const targets = covers(LEGION_ONWARD, build ?? 0) ? TARGETS_FROM_LEGION : TARGETS_BEFORE_LEGION;
  const table = targets.has(reading.table) ? targets.get(reading.table) : reading.table;
  if (table === undefined) return undefined;
  return { ...reading, table, ...(ZERO_IS_ROW.has(table) && { zeroIsRow: true }) };
}

export interface MeaningContext {
  readonly table: string;
  readonly build: Build | undefined;
  readonly definitions: Definitions;
}

export interface AppliedMeaning {
  readonly fields: SchemaField[];
  readonly usesWowdbdefs: boolean;
}

function lookUp(
  source: DefinitionSource,
  name: string,
  element: number,
  context: MeaningContext,
): ColumnMeaning {
  const { table, build, definitions } = context;
  const meanings = definitions[source].get(table.toLowerCase())?.meanings;
  const key = name.toLowerCase();
  const entries = [...(meanings?.get(`${key}_${element}`) ?? []), ...(meanings?.get(key) ?? [])];
  return entries.find(({ builds }) => !builds || (build !== undefined && covers(builds, build))) ?? {};
}

function hasReading({ reading, cases = [], isPlain = false }: ColumnMeaning): boolean {
  return isPlain || reading !== undefined || cases.length > 0;
}

/** A key to a table that the client lacks is a plain number, as there is no file to ask the user for. */
function withoutDeadKey(meaning: ColumnMeaning, { build, definitions }: MeaningContext): ColumnMeaning {
  const { reading, about } = meaning;
  if (reading?.kind !== 'key' || build === undefined || clientHas(reading.table, build)) return meaning;
  // A modded client may have the table after all.
  if (definitions.dropped.has(reading.table.toLowerCase())) return meaning;
  const note = `Refers to ${reading.table}, a table that this build's client does not have.`;
  return { ...meaning, reading: undefined, about: about ? `${about.replace(/\.$/, '')}. ${note}` : note };
}

function meaningOf(
  field: LayoutField,
  element: number,
  context: MeaningContext,
): { meaning: ColumnMeaning; usesWowdbdefs: boolean } {
  const builtin = lookUp('builtin', field.name, element, context);
  const dropped = lookUp('dropped', field.name, element, context);
  const wowdbdefs = lookUp('wowdbdefs', field.name, element, context);
  const described = [builtin, dropped, wowdbdefs].find(({ about }) => about !== undefined);
  const words: ColumnMeaning = { about: described?.about, wikiName: builtin.wikiName, axes: builtin.axes };
  if (field.type !== 'int') return { meaning: words, usesWowdbdefs: described === wowdbdefs };

  const mask: ColumnMeaning = { reading: maskReading(field, context.build, context.definitions) };
  const source = [builtin, dropped, mask, wowdbdefs].find(hasReading);
  const stated: Reading | undefined = source ? source.reading : namedReading(field);
  const reading = source === builtin ? stated : retargetKey(stated, context.build);
  return {
    meaning: withoutDeadKey({ ...words, cases: source?.cases, reading }, context),
    usesWowdbdefs: described === wowdbdefs || source === wowdbdefs,
  };
}

/** Gives each field its meaning, by name. Built-in meaning wins where there is one; other sources fill the rest. */
export function applyMeaning(fields: readonly LayoutField[], context: MeaningContext): AppliedMeaning {
  let usesWowdbdefs = false;
  const applied = fields.map((field): SchemaField => {
    const found = Array.from({ length: field.count }, (_, element) => meaningOf(field, element, context));
    usesWowdbdefs ||= found.some((entry) => entry.usesWowdbdefs);
    return { ...field, isGuess: field.isUnverified ?? false, meanings: found.map((entry) => entry.meaning) };
  });
  return { fields: applied, usesWowdbdefs };
}
