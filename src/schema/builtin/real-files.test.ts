import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bytesSource } from '../../formats/byte-source';
import { openTable } from '../../formats/open-table';
import { createTable } from '../../query/create-table';
import { followKey } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { rowOfId } from '../../query/value-index';
import { BUILTIN_ONLY, resolveFolder } from '../../testing/corpus';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { isStringStart } from '../check-strings';

// Each set, with how many of its files have a built-in layout.
const SETS = [
  ['0.5.3', 11],
  ['1.12-modded', 33],
  ['2.4.3-frFR', 35],
  ['3.3.5', 37],
  ['4.3.0', 15],
  ['6.2.4', 14],
  ['10.0.2', 6],
  ['10.1.5', 6],
];
// Stock files keep keys to deleted rows: up to 26% of SkillRaceClassInfo's. A misread column misses more.
const LEAST_SHARE = 0.7;
const LEAST_VALUES = 10;

const opened = new Map();

async function readSet(set) {
  const names = readdirSync(sharedPath('corpus', set)).filter((name) =>
    BUILTIN_ONLY.names.has(name.toLowerCase().replace(/\.db[c2]$/, '')),
  );
  const sources = names.map((name) => ({
    name,
    source: bytesSource(readFileSync(sharedPath('corpus', set, name))),
  }));
  const files = await Promise.all(
    sources
      .filter(({ source }) => source.size > 0)
      .map(async ({ name, source }) => ({ name, file: await openTable(source) })),
  );
  const tables = resolveFolder(files, BUILTIN_ONLY)
    .resolved.filter(({ schema }) => schema.source === 'builtin')
    .map(({ file, schema }) => createTable(file, schema));
  return { tables, links: { table: (name) => tables.find((table) => table.name === name) } };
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
  describe.each(SETS)('%s', (set, count) => {
    it(`has ${count} files of the size of a built-in layout`, async () => {
      const { tables } = await openSet(set);
      expect(tables.length).toBe(count);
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
