import { expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { wdbc } from '../../formats/wdbc';
import { cellValue, shownName } from '../../query/cell-value';
import { checkTable } from '../../query/checks';
import { createTable, filledSlots } from '../../query/create-table';
import { rowOfId } from '../../query/keys';
import { BUILTIN_ONLY, resolveFolder } from '../../testing/corpus';
import { allRows } from '../../testing/exports/made-tables';
import { sampleFiles } from './sample-files';

const files = sampleFiles().map(({ name, bytes }) => ({ name, file: wdbc.open(bytes) }));
const { folder, resolved } = resolveFolder(files, BUILTIN_ONLY);
const tables = resolved.map(({ file, schema }) => createTable(file, schema));
const links = { table: (name) => tables.find((table) => table.name === name) };

const valuesOf = (table, columns) =>
  columns.flatMap((column) => [...allRows(table)].map((row) => cellValue(table, column, row, links)));

function shown(tableName, id, columnName) {
  const table = links.table(tableName);
  return shownName(cellValue(table, table.find(columnName)[0], rowOfId(table, id), links));
}

test('the files are of 3.3.5, in English and French', () => {
  expect(folder.label).toContain('3.3.5');
  expect(filledSlots(links.table('Faction'))).toEqual([0, 2]);
});

test.each(tables.map((table) => [table.name, table]))('%s opens with no fault', async (_, table) => {
  expect(table.schema).toMatchObject({ source: 'builtin', notices: [] });
  expect([...table.file.notices, ...(await checkTable(table, UNWATCHED))]).toEqual([]);
  expect(valuesOf(table, table.columns).filter((value) => value.kind === 'broken-key')).toEqual([]);
});

test.each([
  ['FactionTemplate', 11, 'Faction', 'Bramblewick'],
  ['FactionTemplate', 11, 'EnemyGroup', 'Horde, Monster'],
  ['FactionTemplate', 80, 'FactionGroup', 'Wildlife'],
  ['Faction', 21, 'ParentFactionID', 'Alliance'],
  ['Faction', 21, 'ReputationRaceMask_0', 'Hedgefolk'],
  ['Faction', 43, 'ReputationClassMask_0', 'Stargazer'],
  ['ChrRaces', 2, 'FactionID', 'Cinderkin Wayfarers'],
  ['ChrRaces', 2, 'ClientFileString', 'Cinderkin'],
  ['ChrClasses', 2, 'Filename', 'BEEKEEPER'],
  ['AnimationData', 18, 'Fallback', 'Attack1H'],
  ['AnimationData', 118, 'Fallback', 'FlyAttack1H'],
  ['AnimationData', 118, 'BehaviorID', 'Attack2H'],
])('%s %i has the %s %s', (table, id, column, expected) => {
  expect(shown(table, id, column)).toBe(expected);
});

test.each([
  ['FactionTemplate', 'Flags', 0x3fff],
  ['Faction', 'ReputationFlags', 0x7f],
  ['AnimationData', 'Flags', 0x7f],
  ['AnimationData', 'WeaponFlags', 0x34],
])('every known bit of %s.%s is in use', (name, column, bits) => {
  const table = links.table(name);
  expect(valuesOf(table, table.find(column)).reduce((all, value) => all | Number(value.stored), 0)).toBe(
    bits,
  );
});
