import { expect, test } from 'vitest';
import { wdbc } from '../formats/wdbc';
import { createTable } from '../query/create-table';
import { storedText } from '../query/table';
import { BUILTIN_ONLY, resolveFolder } from './corpus';
import { writeNarrowShape, writeSpellShape } from './spell-shape';

function open(name, bytes) {
  const [{ file, schema }] = resolveFolder([{ name, file: wdbc.open(bytes) }], BUILTIN_ONLY).resolved;
  return createTable(file, schema);
}

function valuesOf(table, name) {
  return table
    .find(name)
    .flatMap((column) => Array.from({ length: 500 }, (_, row) => storedText(table, column, row)));
}

test("the Spell shape has the real table's size, and its values lie in the right columns", () => {
  const table = open('Spell.dbc', writeSpellShape(49_839));
  expect(table.file.header).toMatchObject({ rowCount: 49_839, fieldCount: 234, recordSize: 936 });
  expect(table.file.strings.length / 1e6).toBeCloseTo(2.3, 1);
  expect(table.schema).toMatchObject({ source: 'builtin', notices: [] });
  expect(valuesOf(table, 'Name').every((name) => /^\w+ \w+$/.test(name))).toBe(true);
  expect(new Set(valuesOf(table, 'EquippedItemClass'))).toEqual(new Set(['-1', '2', '4']));
  expect(new Set(valuesOf(table, 'EffectChainAmplitude'))).toEqual(new Set(['0', '1', '0.7']));
  expect(valuesOf(table, 'SchoolMask')).not.toContain('0');
});

test('the narrow shape opens as Item', () => {
  const table = open('Item.dbc', writeNarrowShape(500));
  expect(table.schema).toMatchObject({ source: 'builtin', notices: [] });
  expect(new Set(valuesOf(table, 'ID')).size).toBe(500);
});

test('the same row count gives the same bytes', () => {
  expect(writeSpellShape(20)).toEqual(writeSpellShape(20));
});
