import { describe, expect, it } from 'vitest';
import { dbdText, openFactionGroup, openIntegers, openWdbc } from '../testing/schema-fixtures';
import { floatField, intField, stringField } from '../formats/stored-fields';
import { parseBuild } from './build';
import { BUILTIN_TABLES } from './builtin';
import { parseDbd } from './dbd/parse-dbd';
import { createDefinitions } from './definitions';
import { detectBuild } from './detect-build';
import { resolveSchema } from './resolve-schema';

const WRATH = parseBuild('3.3.5.12340');
const WRATH_FOLDER = { build: WRATH, label: '3.3.5', ties: [{ from: WRATH, to: WRATH }] };

function resolve(file, table, { dropped, wowdbdefs, ...options } = {}) {
  const parse = (text) => (text ? [parseDbd(table, text)] : []);
  const definitions = createDefinitions({
    builtin: BUILTIN_TABLES,
    dropped: parse(dropped),
    wowdbdefs: parse(wowdbdefs),
  });
  const folder = detectBuild([{ table, header: file.header }], definitions);
  return resolveSchema(file, table, { definitions, folder, ...options });
}

const names = (schema) => schema.fields.map(({ name }) => name).join(' ');
const messages = (schema) => schema.notices.map(({ message }) => message).join('\n');
const meaningOf = (schema, column) => schema.fields.find(({ name }) => name === column).meanings[0];
const rows = (row) => Array.from({ length: 8 }, (_, index) => row(index + 1));

describe('choosing a layout', () => {
  it('reads a 1.12 file among 3.3.5 files with eight slots, and says so', async () => {
    const schema = resolve(await openFactionGroup(8), 'FactionGroup', { folder: WRATH_FOLDER });
    expect(schema).toMatchObject({ source: 'builtin', localeSlots: 8, notices: [{ kind: 'other-build' }] });
  });

  it('explains a chosen build that does not fit with both sizes', async () => {
    const schema = resolve(await openFactionGroup(16), 'FactionGroup', {
      chosenBuild: parseBuild('1.12.1.5875'),
    });
    expect(schema.localeSlots).toBe(16);
    expect(messages(schema)).toContain('has 12 columns in 48 bytes, but this file has 20 in 80 bytes');
  });

  it.each([{}, { folder: WRATH_FOLDER }])('keeps the known columns before an extra one', async (options) => {
    const schema = resolve(await openIntegers(15), 'FactionTemplate', options);
    expect(names(schema)).toMatch(/^ID Faction Flags .* Field_14$/);
    expect(schema.isStockLayout).toBe(false);
    expect(messages(schema)).toContain('This layout is a guess');
  });

  it('lets the strings break a tie', async () => {
    const file = await openWdbc(
      [intField(), stringField(), intField()],
      rows((id) => [id, `Camp ${id}`, 1000 + id]),
    );
    const wowdbdefs = dbdText({ '3.3.5.12340': 'ID Size Name', '1.12.1.5875': 'ID Name Size' });
    expect(resolve(file, 'Camp', { wowdbdefs })).toMatchObject({
      buildLabel: '1.12.1',
      label: ['{Name}'],
      notices: [],
    });
  });

  it('calls out a file that fits by size alone', async () => {
    const file = await openWdbc(
      [intField(), floatField()],
      rows((id) => [id, id / 3]),
    );
    const schema = resolve(file, 'Camp', { wowdbdefs: dbdText({ '3.3.5.12340': 'ID Name' }) });
    expect(messages(schema)).toContain('its strings do not fit: 8 of 8');
  });

  it('ranks a dropped definition first, with built-in meaning on top', async () => {
    const dropped = dbdText({ '3.3.5.12340': 'ID Faction Mine' });
    const schema = resolve(await openIntegers(3), 'FactionTemplate', { dropped });
    expect(schema).toMatchObject({ source: 'dropped', creditsWowdbdefs: false });
    expect(meaningOf(schema, 'Faction').reading).toMatchObject({ kind: 'key', table: 'Faction' });
  });

  it('says why a dropped definition is not used', async () => {
    const schema = resolve(await openIntegers(14), 'FactionTemplate', {
      dropped: dbdText({ '3.3.5.12340': 'ID A' }),
    });
    expect(schema.source).toBe('builtin');
    expect(messages(schema)).toContain('has 2 columns in 8 bytes, but this file has 14 in 56 bytes');
  });
});

describe('meaning', () => {
  it('reads flags, colours and player masks from their names', async () => {
    const wowdbdefs = dbdText({ '3.3.5.12340': 'ID Flags Color RaceMask ClassMask SpellClassMask ColorID' });
    const schema = resolve(await openIntegers(7), 'Camp', { wowdbdefs });
    const readings = schema.fields.map(({ meanings: [{ reading }] }) => reading?.table ?? reading?.kind);
    expect(readings).toEqual([undefined, 'flags', 'color', 'ChrRaces', 'ChrClasses', 'flags', undefined]);
    expect(schema.creditsWowdbdefs).toBe(true);
  });

  it('points keys at the tables of their own build', async () => {
    const wowdbdefs = dbdText({ '3.3.5.12340': 'ID Sound MapID' })
      .replace('int Sound', 'int<SoundKit::ID> Sound')
      .replace('int MapID', 'int<Map::ID> MapID');
    const schema = resolve(await openIntegers(3), 'Camp', { wowdbdefs });
    expect(meaningOf(schema, 'Sound').reading.table).toBe('SoundEntries');
    expect(meaningOf(schema, 'MapID').reading.zeroIsRow).toBe(true);
  });

  it('follows a key only in builds whose client has its table', async () => {
    const file = await openIntegers(2);
    function mountIn(build) {
      const wowdbdefs = dbdText({ [build]: 'ID Mount' }).replace('int Mount', 'int<Creature::ID> Mount');
      return meaningOf(resolve(file, 'Camp', { wowdbdefs }), 'Mount');
    }
    expect(mountIn('3.3.5.12340')).toEqual({ about: expect.stringMatching(/Creature.*does not have/) });
    expect(mountIn('5.4.8.18414').reading.table).toBe('Creature');
  });

  it("keeps such a key where the user defines the mod's table", async () => {
    const text = dbdText({ '3.3.5.12340': 'ID Mount' }).replace('int Mount', 'int<Creature::ID> Mount');
    const schema = resolve(await openIntegers(2), 'Creature', { dropped: text });
    expect(meaningOf(schema, 'Mount').reading.table).toBe('Creature');
  });
});

describe('with no definition', () => {
  it.each([8, 16])('infers the ID, text, floats, flags and a group of %i slots', async (slots) => {
    const fields = [
      intField(),
      stringField(),
      intField(),
      floatField(),
      intField(),
      stringField(slots),
      intField(),
    ];
    const row = (id) => [id, `Path ${id}`, id % 2, id / 7, 16 << id, ['', '', `Nom ${id}`], 0xff01fe];
    const schema = resolve(await openWdbc(fields, rows(row)), 'Camp');
    expect(schema).toMatchObject({ source: 'inferred', localeSlots: slots });
    expect(names(schema)).toBe('ID Field_1 Field_2 Field_3 Field_4 Field_5_lang');
    expect(schema.fields.map(({ type }) => type)).toEqual([
      'int',
      'string',
      'int',
      'float',
      'int',
      'locstring',
    ]);
    expect(meaningOf(schema, 'Field_4').reading.kind).toBe('flags');
    expect(schema.fields.every(({ isGuess }) => isGuess)).toBe(true);
  });

  it('finds no ID in a table of floats', async () => {
    const schema = resolve(
      await openWdbc(
        [floatField()],
        rows((id) => [id / 3]),
      ),
      'gtCamp',
    );
    expect(schema.fields).toMatchObject([{ type: 'float', isId: false }]);
  });
});

describe('retyping', () => {
  it('changes one column, or one element of an array', async () => {
    const schema = resolve(await openIntegers(14), 'FactionTemplate', {
      retyped: { faction: 'uint', Enemies_1: 'float' },
    });
    const byName = Object.fromEntries(schema.fields.map((field) => [field.name, field]));
    expect(byName).toMatchObject({
      Faction: { signed: false },
      Enemies_0: { type: 'int' },
      Enemies_1: { type: 'float' },
    });
    expect(meaningOf(schema, 'Faction').reading).toBeUndefined();
  });
});
