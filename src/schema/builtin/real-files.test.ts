import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { openTable } from '../../formats/open-table';
import { createTable } from '../../query/create-table';
import { followKey, rowOfId } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { BUILTIN_ONLY, resolveFolder } from '../../testing/corpus';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { covers, parseBuild } from '../build';
import { isStringStart } from '../choose-layout';

// Each set, its build, and how many of its files have a built-in layout for that build.
const SETS = [
  ['0.5.3', '0.5.3.3368', 11],
  ['1.12-modded', '1.12.1.5875', 33],
  ['2.4.3-frFR', '2.4.3.8606', 35],
  ['3.3.5', '3.3.5.12340', 38],
  ['4.3.0', '4.3.0.15050', 15],
  ['6.2.4', '6.2.4.21742', 12],
  ['10.0.2', '10.0.2.46741', 6],
  ['10.1.5', '10.1.5.50791', 6],
];
// Stock files keep keys to deleted rows: up to 26% of SkillRaceClassInfo's. A misread column misses more.
const LEAST_SHARE = 0.7;
const LEAST_VALUES = 10;

const opened = new Map();

function definitionOf(fileName) {
  return BUILTIN_ONLY.builtin.get(fileName.toLowerCase().replace(/\.db[c2]$/, ''));
}

async function readSet(set) {
  const pathOf = (name) => sharedPath('corpus', set, name);
  const names = readdirSync(pathOf('.')).filter(
    (name) => definitionOf(name) && statSync(pathOf(name)).size > 0,
  );
  const files = await Promise.all(
    names.map(async (name) => ({ name, file: await openTable(bytesSource(readFileSync(pathOf(name)))) })),
  );
  const tables = resolveFolder(files, BUILTIN_ONLY)
    .resolved.filter(({ schema }) => schema.source === 'builtin')
    .map(({ file, schema }) => createTable(file, schema));
  return { names, tables, links: { table: (name) => tables.find((table) => table.name === name) } };
}

function openSet(set) {
  if (!opened.has(set)) opened.set(set, readSet(set));
  return opened.get(set);
}

/** The columns where too few cells pass. `judge` leaves out a cell by giving undefined. */
function failingColumns(tables, type, judge) {
  return tables.flatMap((table) =>
    table.columns.flatMap((column) => {
      if (column.type !== type) return [];
      let judged = 0;
      let passed = 0;
      for (let row = 0; row < table.rowCount; row++) {
        const verdict = judge(column.cell.read(row), column.readingAt(row), column, table);
        if (verdict !== undefined) judged++;
        if (verdict) passed++;
      }
      const fails = judged >= LEAST_VALUES && passed < judged * LEAST_SHARE;
      return fails ? [`${table.name}.${column.name}: ${passed} of ${judged}`] : [];
    }),
  );
}

describe.runIf(hasShared)('built-in tables on real files', { timeout: 60_000 }, () => {
  describe.each(SETS)('%s', (set, build, count) => {
    it(`fits all ${count} files that have a layout for the build`, async () => {
      const { names, tables } = await openSet(set);
      const due = names
        .map(definitionOf)
        .filter(({ layouts }) => layouts.some((layout) => covers(layout.builds, parseBuild(build))))
        .map(({ name }) => name);
      expect(due).toHaveLength(count);
      expect(tables.map(({ name }) => name)).toEqual(expect.arrayContaining(due));
    });

    it('has strings where the layouts say', async () => {
      const { tables } = await openSet(set);
      const judge = (offset, _reading, _column, { file }) =>
        offset > 0 && file.strings[offset] !== 0 ? isStringStart(file.strings, offset) : undefined;
      expect(failingColumns(tables, 'string', judge)).toEqual([]);
    });

    it('has keys that lead to rows, and enums whose values have names', async () => {
      const { tables, links } = await openSet(set);
      const judge = (value, reading, column) => {
        if (reading?.kind === 'enum') return reading.values.has(value);
        if (reading?.kind !== 'key') return undefined;
        return { found: true, 'no-row': false }[followKey(reading, value, column.field.bits, links).state];
      };
      expect(failingColumns(tables, 'int', judge)).toEqual([]);
    });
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
