import { describe, expect, it } from 'vitest';
import { isStringStart } from '../../formats/table-file';
import { cellValue } from '../../query/cell-value';
import { createTable } from '../../query/create-table';
import { followKey, rowOfId } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { readingsOf } from '../../query/table';
import { BUILTIN_ONLY, openFolder, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { covers, parseBuild } from '../build';

// Each set, and its number of tables.
const STOCK_SETS = [
  ['1.12', 154],
  ['2.4.3-frFR', 172],
  ['3.3.5', 243],
];
// Each set, its build, and how many of its files at least have a built-in layout for that build.
const OTHER_SETS = [
  ['0.5.3', '0.5.3.3368', 65],
  ['1.12-modded', '1.12.1.5875', 149],
  ['4.3.0', '4.3.0.15050', 64],
  ['6.2.4', '6.2.4.21742', 12],
  ['10.0.2', '10.0.2.46741', 6],
  ['10.1.5', '10.1.5.50791', 6],
];

// A misread column misses nearly always; stock files keep a few keys to deleted rows.
const NEARLY_ALL = 0.9;
const MOST = 0.7;
const FEW_MISSES = 3;

/** The stock keys that miss more often, each with the least share that is found in any of the three sets. */
const STOCK_GAPS = {
  // Spells that only the server has.
  'Achievement_Criteria.Asset_ID → Spell': 0.69,
  'Achievement_Criteria.Timer_asset_ID → Spell': 0.33,
  'Spell.CasterAuraSpell → Spell': 0.88,
  'Spell.ExcludeTargetAuraSpell → Spell': 0.86,
  // Rows that were deleted.
  'CreatureSoundData.SoundExertionCriticalID → SoundEntries': 0.66,
  'CreatureSoundData.SoundFidget → SoundEntries': 0.8,
  'CreatureSoundData.SoundStandID → SoundEntries': 0.52,
  'ItemGroupSounds.Sound → SoundEntries': 0.8,
  'SkillRaceClassInfo.SkillID → SkillLine': 0.73,
  'VocalUISounds.PissedSoundID → SoundEntries': 0,
  'WMOAreaTable.IntroSound → ZoneIntroMusicTable': 0.81,
  // Cells that were never initialized.
  'ItemVisuals.Slot → ItemVisualEffects': 0.86,
  'VehicleSeat.EnterUISoundID → SoundEntries': 0.73,
};

const opened = new Map();

async function readSet(set) {
  const folders = set === '3.3.5' ? [set, '3.3.5-spell'] : [set];
  const files = (await Promise.all(folders.map((folder) => openFolder('corpus', folder)))).flatMap(
    (folder) => folder.files,
  );
  const known = files.filter(({ name }) =>
    BUILTIN_ONLY.builtin.has(name.toLowerCase().replace(/\.db[c2]$/, '')),
  );
  const { resolved } = resolveFolder(known, BUILTIN_ONLY);
  const tables = resolved
    .filter(({ schema }) => schema.source === 'builtin')
    .map(({ file, schema }) => createTable(file, schema));
  const byName = new Map(tables.map((table) => [table.name, table]));
  return { files, resolved, tables, links: { table: (name) => byName.get(name) } };
}

function openSet(set) {
  if (!opened.has(set)) opened.set(set, readSet(set));
  return opened.get(set);
}

/** The fields where too few cells pass, apart for each table that they point at. `judge` skips a cell with undefined. */
function failingFields(tables, isJudged, judge, leastShare) {
  return tables.flatMap((table) => {
    const tallies = new Map();
    for (const column of table.columns.filter(isJudged)) {
      for (let row = 0; row < table.rowCount; row++) {
        const reading = column.readingAt(row);
        const verdict = judge(column.cell.read(row), reading, column, table);
        if (verdict === undefined) continue;
        const name = `${table.name}.${column.field.name}${reading?.table ? ` → ${reading.table}` : ''}`;
        if (!tallies.has(name)) tallies.set(name, { judged: 0, passed: 0 });
        tallies.get(name).judged++;
        if (verdict) tallies.get(name).passed++;
      }
    }
    return [...tallies]
      .filter(
        ([name, { judged, passed }]) => judged - passed > FEW_MISSES && passed < judged * leastShare(name),
      )
      .map(([name, { judged, passed }]) => `${name}: ${passed} of ${judged}`);
  });
}

function having(kind) {
  return (column) => readingsOf(column).some((reading) => reading.kind === kind);
}

function missingKeys({ tables, links }, leastShare) {
  const judge = (value, reading, column) =>
    reading?.kind === 'key'
      ? { found: true, 'no-row': false }[followKey(reading, value, column.field.bits, links).state]
      : undefined;
  return failingFields(tables, having('key'), judge, leastShare);
}

describe.runIf(hasShared)('built-in tables on real files', { timeout: 60_000 }, () => {
  describe.each(STOCK_SETS)('stock %s', (set, count) => {
    it(`guesses none of its ${count} tables, and names every column that any source explains`, async () => {
      const { files, tables } = await openSet(set);
      expect([files.length, tables.length]).toEqual([count, count]);
      const unnamed = tables.filter(({ schema }) =>
        schema.fields.some(({ name }) => name.startsWith('Field_')),
      );
      expect(unnamed.map(({ name }) => name)).toEqual(['CharHairTextures']);
    });

    it('finds the rows of nearly all values of each key', async () => {
      expect(missingKeys(await openSet(set), (name) => STOCK_GAPS[name] ?? NEARLY_ALL)).toEqual([]);
    });
  });

  describe.each(OTHER_SETS)('%s', (set, build, count) => {
    it('fits all files that have a layout for the build', async () => {
      const { resolved } = await openSet(set);
      const due = resolved.filter(({ schema }) =>
        BUILTIN_ONLY.builtin
          .get(schema.table.toLowerCase())
          .layouts.some((layout) => covers(layout.builds, parseBuild(build))),
      );
      expect(due.length).toBeGreaterThanOrEqual(count);
      expect(due.filter(({ schema }) => schema.source !== 'builtin').map(({ name }) => name)).toEqual([]);
    });

    it('has keys that lead to rows', async () => {
      expect(missingKeys(await openSet(set), (name) => Math.min(STOCK_GAPS[name] ?? 1, MOST))).toEqual([]);
    });
  });

  it.each([...STOCK_SETS, ...OTHER_SETS])(
    '%s has strings where the layouts say, and enums whose values have names',
    async (set) => {
      const { tables } = await openSet(set);
      const startsString = (offset, _reading, _column, { file }) =>
        offset > 0 && file.strings[offset] !== 0 ? isStringStart(file.strings, offset) : undefined;
      const isNamed = (value, reading) => (reading?.kind === 'enum' ? reading.values.has(value) : undefined);
      expect(
        failingFields(
          tables,
          ({ type }) => type === 'string',
          startsString,
          () => MOST,
        ),
      ).toEqual([]);
      expect(failingFields(tables, having('enum'), isNamed, () => MOST)).toEqual([]);
    },
  );

  it.each([
    [11185, 'EffectItemType_0', { kind: 'flags' }],
    [5699, 'Reagent_1', { kind: 'enum', term: { name: 'None' } }],
    [33948, 'EffectAura_1', { term: { name: 'Flight speed' } }],
  ])('reads spell %i of 3.3.5 at %s', async (id, column, expected) => {
    const { links } = await openSet('3.3.5');
    const spell = links.table('Spell');
    expect(cellValue(spell, spell.find(column)[0], rowOfId(spell, id), links)).toMatchObject(expected);
  });

  it.each([
    ['1.12', 'Spell', /^Attributes|InterruptFlags$/],
    ['3.3.5', 'Spell', /^Attributes|InterruptFlags$/],
    ['3.3.5', 'Achievement_Criteria', /^Type$/],
  ])('names every bit and value that %s uses in %s %s', async (set, name, fields) => {
    const { links } = await openSet(set);
    const table = links.table(name);
    const unnamed = table.columns
      .filter((column) => fields.test(column.name))
      .flatMap((column) => {
        const rows = new Map(
          Array.from({ length: table.rowCount }, (_, row) => [column.cell.read(row), row]),
        );
        const values = [...rows.values()].map((row) => cellValue(table, column, row, links));
        return values
          .filter(({ term, badges }) => !(term ?? badges?.every(({ flag }) => flag)))
          .map(({ stored }) => `${column.name} ${stored}`);
      });
    expect(unnamed).toEqual([]);
  });

  it.each([
    ['FactionTemplate', 11, 'Stormwind'],
    ['FactionGroup', 1, 'Player'],
    ['SpellCastTimes', 1, 'Instant'],
    ['SpellCastTimes', 16, '1.5 s'],
    ['SpellDuration', 9, '30 s'],
    ['SpellDuration', 21, 'Until cancelled'],
    ['SpellRange', 4, '0–30 yd (Medium Range)'],
    ['SpellRadius', 13, '10 yd'],
    ['SpellIcon', 185, 'Spell_Fire_FlameBolt'],
    ['CreatureDisplayInfo', 49, 'HumanMale.mdx'],
    ['TaxiPath', 6, 'Stormwind, Elwynn → Sentinel Hill, Westfall'],
  ])('labels %s %i of 3.3.5 as %s', async (name, id, label) => {
    const { links } = await openSet('3.3.5');
    const table = links.table(name);
    expect(rowLabel(table, rowOfId(table, id), links)).toBe(label);
  });
});
