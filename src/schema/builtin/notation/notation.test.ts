import { describe, expect, it } from 'vitest';
import { parseBuildRanges } from '../../build';
import { defineTable, parseColumns } from './define-table';
import { enumOf, flags, flagsOfValues, key } from './readings';

describe('parseColumns', () => {
  it('reads types, arrays and localized strings across lines', () => {
    const fields = parseColumns(`ID Flags:u16
      Pos[3]:float Name_lang Path[1]:string`);
    expect(fields).toMatchObject([
      { name: 'ID', type: 'int', bits: 32, signed: true, isId: true, place: 'record' },
      { name: 'Flags', type: 'int', bits: 16, signed: false, isId: false, isArray: false },
      { name: 'Pos', type: 'float', count: 3, isArray: true },
      { name: 'Name_lang', type: 'locstring', count: 1 },
      { name: 'Path', type: 'string', count: 1, isArray: true },
    ]);
  });

  it('keeps an ID in parentheses outside the record', () => {
    expect(parseColumns('(ID)')).toMatchObject([{ name: 'ID', isId: true, place: 'id-list' }]);
  });

  it.each([
    ['', '"" is not a column'],
    ['Enemies[0]', '"Enemies[0]" is not a column'],
    ['Enemies:u16[4]', '"Enemies:u16[4]" is not a column'],
    ['Flags:u24', '"Flags:u24" has none of the types i8, u8'],
    ['ID Flags flags', 'The column flags is listed twice.'],
  ])('refuses %j', (text, message) => {
    expect(() => parseColumns(text)).toThrow(message);
  });
});

describe('readings', () => {
  it('numbers flags by bit, past bit 31 too', () => {
    expect(
      flags({ 0x1: 'Low', 0x80000000: { name: 'High', about: 'Top.' }, 0x100000000: 'Wide' }).flags,
    ).toEqual([
      { bit: 0, name: 'Low' },
      { bit: 31, name: 'High', about: 'Top.' },
      { bit: 32, name: 'Wide' },
    ]);
  });

  it.each([0, 0x6])('refuses %i as a flag', (value) => {
    expect(() => flags({ [value]: 'Odd' })).toThrow('which is not a single bit');
  });

  it('takes negative enum values', () => {
    expect(enumOf({ [-2]: 'Health' }).values.get(-2)).toEqual({ name: 'Health' });
  });

  it("turns an enum's values into bits", () => {
    expect(flagsOfValues({ 2: 'Fire' }).flags).toEqual([{ bit: 2, name: 'Fire' }]);
  });
});

describe('defineTable', () => {
  const layout = { builds: '3.3.5.12340', columns: 'ID Owner' };
  const table = { name: 'Lamp', about: 'Lamps.', layouts: [layout], columns: {} };

  it('takes every short form of a meaning, under lower-case names', () => {
    const columns = {
      ID: 'Its number.',
      Owner: key('Lamp'),
      Wick: [{ builds: '1.12.1.5875', about: 'Old.' }, { about: 'New.' }],
    };
    expect(Object.fromEntries(defineTable({ ...table, columns }).meanings)).toEqual({
      id: [{ about: 'Its number.' }],
      owner: [{ reading: { kind: 'key', table: 'Lamp' } }],
      wick: [{ builds: parseBuildRanges('1.12.1.5875'), about: 'Old.' }, { about: 'New.' }],
    });
  });

  it.each([
    [{ builds: '3.3.5' }, 'Built-in table Lamp: "3.3.5" is not a four-part version.'],
    [{ hashes: '0badf00d' }, 'Built-in table Lamp: The hash "0badf00d" is not eight upper-case hex digits.'],
    [{ columns: 'ID ID' }, 'Built-in table Lamp: The column ID is listed twice.'],
  ])('names the table that has the mistake %j', (mistake, message) => {
    expect(() => defineTable({ ...table, layouts: [{ ...layout, ...mistake }] }).layouts).toThrow(message);
  });
});
