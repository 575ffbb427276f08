import type { RecordIndex } from '../../formats/table-file';
import type { Finding } from '../../query/checks';
import type { Table } from '../../query/table';
import { covers, parseBuildRanges } from '../../schema/build';
import { VANILLA_TO_WRATH } from '../../schema/builtin/eras';
import type { Level, ProblemKind } from './problem';

/** The IDs of the rows that have these problems in every stock client that has the rows. */
const STOCK_ROWS: Partial<Record<ProblemKind, readonly number[]>> = {
  // Close and Open, FlyClose and FlyOpen.
  'fallback-loop': [146, 148, 375, 377],
  'both-lists': [1681, 2128],
};

/** The builds whose built-in tables were held against stock files, key by key. */
const SURVEYED_BUILDS = parseBuildRanges(VANILLA_TO_WRATH);
/** No stock file of these was at hand, so nothing is known of the keys in them and into them. */
const UNSURVEYED_TABLES: ReadonlySet<string> = new Set(['Spell', 'ItemDisplayInfo']);

/** The fields of built-in tables in which stock clients of those builds point at rows that are gone. */
const LOOSE_KEYS: Readonly<Record<string, readonly string[] | undefined>> = {
  Achievement: ['IconID'],
  Achievement_Criteria: ['Achievement_ID', 'Asset_ID'],
  AreaTable: ['ContinentID', 'IntroSound'],
  CreatureDisplayInfo: ['ExtendedDisplayInfoID'],
  CreatureModelData: ['SoundID'],
  SkillRaceClassInfo: ['SkillID'],
  SpellItemEnchantment: ['Condition_ID'],
  SpellVisual: ['PrecastKit', 'ImpactKit', 'MissileModel', 'MissileMotion', 'AreaModel'],
  SpellVisualKit: [
    'BaseEffect',
    'RightHandEffect',
    'BreathEffect',
    'RightWeaponEffect',
    'SpecialEffect',
    'SoundID',
  ],
  Talent: ['PrereqTalent'],
  TaxiNodes: ['ContinentID'],
};

function isWholeInStock({ name, schema }: Table, { column = '', target = '' }: Finding): boolean {
  return (
    schema.source === 'builtin' &&
    covers(SURVEYED_BUILDS, schema.build ?? 0) &&
    !UNSURVEYED_TABLES.has(name) &&
    !UNSURVEYED_TABLES.has(target) &&
    !LOOSE_KEYS[name]?.includes(column)
  );
}

/** How much each row of a finding matters, judged by what stock clients have. */
export function levelsOf(table: Table, finding: Finding<ProblemKind>): (row: RecordIndex) => Level {
  if (finding.kind === 'broken-key') {
    const level = isWholeInStock(table, finding) ? 'doubt' : 'quirk';
    return () => level;
  }
  const stockIds = STOCK_ROWS[finding.kind];
  if (!stockIds) return () => 'fault';
  const isStock = (row: RecordIndex): boolean => stockIds.includes(table.idColumn?.cell.read(row) ?? -1);
  // A loop is one thing: a stock row in a new loop does not make a part of it harmless.
  if (finding.kind === 'fallback-loop') {
    const level = finding.rows.length === 2 && finding.rows.every(isStock) ? 'quirk' : 'doubt';
    return () => level;
  }
  return (row) => (isStock(row) ? 'quirk' : 'doubt');
}
