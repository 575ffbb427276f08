import { describe, expect, it } from 'vitest';
import { createTask } from '../common/task';
import { setTyped } from '../edit/values';
import { uintField } from '../formats/stored-fields';
import { writeWdbc } from '../formats/write-wdbc';
import { cellValue, shownName } from '../query/cell-value';
import { spreadsheetCsv } from '../query/export/csv';
import { filterRows } from '../query/filter/filter-rows';
import { recordFields } from '../query/record-fields';
import { rowLabel } from '../query/row-label';
import { storedColumns } from '../query/table';
import { parseBuild } from '../schema/build';
import { BUILTIN_TABLES } from '../schema/builtin';
import { SLOT_LISTS } from '../schema/builtin/slot-lists';
import { EditedForTest } from '../testing/editing';
import { dropOf, openDrops } from '../testing/open-drops';

const WRATH = '3.3.5.12340';

function fileOf(rows) {
  return writeWdbc(
    rows[0].map(() => uintField()),
    rows,
  );
}

/** Opens tables of plain cells, and gives ways to look at the first. */
async function open(tables, build = WRATH) {
  const files = Object.entries(tables).map(([name, rows]) => [`${name}.dbc`, fileOf(rows)]);
  const workspace = await openDrops([dropOf(Object.fromEntries(files))], { build: parseBuild(build) });
  const { table, links } = await workspace.linked(Object.keys(tables)[0]);
  const rows = Array.from({ length: table.rowCount }, (_, row) => row);
  return {
    table,
    links,
    shown: (name) => rows.map((row) => shownName(cellValue(table, table.find(name)[0], row, links))),
    matches: async (filter) => [
      ...(await filterRows(
        table,
        filter,
        links,
        createTask(() => undefined),
      )),
    ],
    csv: (row, names) => [...spreadsheetCsv(table, Uint32Array.of(row), names)].join('').trim().split('\r\n'),
  };
}

function skillsFor(...masks) {
  return masks.map((races, at) => [at + 1, 0, races, 0, 0, 0, 0, 0]);
}

function zeros(count) {
  return Array.from({ length: count }, () => 0);
}

describe('race masks', () => {
  const SkillRaceClassInfo = skillsFor(1101, 690 + 1, 1791, 77, 255);

  it('name a side only when all its races of that build are set', async () => {
    const wrath = await open({ SkillRaceClassInfo });
    expect(wrath.shown('RaceMask').slice(0, 4)).toEqual([
      'Alliance',
      'Horde, Human',
      'All playable',
      'Human, Dwarf, Night Elf, Gnome',
    ]);
    const vanilla = await open({ SkillRaceClassInfo }, '1.12.1.5875');
    expect(vanilla.shown('RaceMask').slice(3)).toEqual(['Alliance', 'All playable']);
  });

  it('are filtered by side, and still by race', async () => {
    const { matches } = await open({ SkillRaceClassInfo });
    expect(await matches('RaceMask=Alliance')).toEqual([0]);
    expect(await matches('RaceMask:alliance')).toEqual([0, 2]);
    expect(await matches('RaceMask&Horde')).toEqual([1, 2]);
    expect(await matches('RaceMask="All playable"')).toEqual([2]);
    expect(await matches('RaceMask:draenei')).toEqual([0, 2]);
  });

  it("count a mod's playable races", async () => {
    const race = (id, flags, language) => [id, flags, ...zeros(5), language, ...zeros(61)];
    const ChrRaces = [race(1, 0, 7), race(2, 0, 1), race(5, 0, 1), race(9, 0, 1), race(12, 1, 1)];
    const { shown } = await open({ SkillRaceClassInfo: skillsFor(0x112, 0x12), ChrRaces });
    expect(shown('RaceMask').map((names) => names === 'Horde')).toEqual([true, false]);
  });
});

describe('game tables', () => {
  it('say what each row is for, in columns that only the export with names has', async () => {
    const { table, links, matches, csv } = await open({ gtCombatRatings: zeros(3200).map((cell) => [cell]) });
    expect(await matches('Rating=CR_DODGE Level=80')).toEqual([279]);
    expect(await matches('dodge')).toHaveLength(100);
    expect(rowLabel(table, 279, links)).toBe('Dodge, Level 80');
    expect(storedColumns(table).map(({ name }) => name)).toEqual(['Data']);
    expect(csv(279)).toEqual(['Data', '0']);
    expect(csv(279, links)).toEqual(['Rating,Rating_name,Level,Data', '2,Dodge,80,0']);
  });

  it('follow a higher level cap, and the IDs where there are some', async () => {
    const long = await open({ gtChanceToMeleeCrit: zeros(11 * 255).map((cell) => [cell]) });
    expect(await long.matches('Class=Paladin Level=1')).toEqual([255]);
    const scalar = await open({ gtOCTClassCombatRatingScalar: [[50, 0]] });
    expect(rowLabel(scalar.table, 0, scalar.links)).toBe('Paladin, Melee haste');
  });
});

it('shows, filters and exports prices in coins', async () => {
  const { shown, matches, csv, links } = await open({
    BankBagSlotPrices: [
      [1, 1000],
      [2, 15_000],
    ],
  });
  expect(shown('Cost')).toEqual(['10s', '1g 50s']);
  expect(await matches('Cost>=1g')).toEqual([1]);
  expect(await matches('Cost=10s')).toEqual([0]);
  expect(await matches('Cost=15000')).toEqual([1]);
  expect(csv(1, links)).toEqual(['ID,Cost,Cost_name', '2,15000,1g 50s']);
});

it("names an item's subclass and material with no other table open, and never the item", async () => {
  const { table, links, shown, matches } = await open({
    Item: [
      [49426, 10, 0, 0, 0, 0, 0, 0],
      [2589, 7, 5, 0, 7, 0, 0, 0],
    ],
  });
  expect(shown('Material')).toEqual(['', 'Cloth']);
  expect(await matches('Material=Cloth SubclassID=ITEM_SUBCLASS_CLOTH')).toEqual([1]);
  expect([0, 1].map((row) => rowLabel(table, row, links))).toEqual([
    'Item (Money)',
    'Item (Trade goods: Cloth)',
  ]);
});

describe('typed values', () => {
  const TABLES = {
    BankBagSlotPrices: [[1, 0]],
    Holidays: [[1, ...zeros(54)]],
    SkillRaceClassInfo: skillsFor(0),
    Item: [[1, ...zeros(7)]],
    gtNPCManaCostScaler: [[0]],
  };

  async function typed(name, columnName, text) {
    const { table, links } = await open({ [name]: TABLES[name] });
    const subject = new EditedForTest(table);
    await subject.edit((editor, column) => setTyped(editor, 0, column(columnName), text, { links }));
    return Number(subject.values(columnName)[0]);
  }

  it.each([
    ['BankBagSlotPrices', 'Cost', '5s', 500],
    ['Holidays', 'Duration_0', '7 d', 168],
    ['Holidays', 'Date_0', '2000-01-02', (1 << 14) | (7 << 11)],
    ['SkillRaceClassInfo', 'RaceMask', 'Horde, Human', 691],
    ['Item', 'Material', 'cloth', 7],
  ])('in %s.%s take "%s"', async (name, column, text, stored) => {
    expect(await typed(name, column, text)).toBe(stored);
  });

  it.each([
    ['Holidays', 'Duration_0', '90 min', 'not a whole number of hours'],
    ['BankBagSlotPrices', 'Cost', '2 min', 'is not one'],
    ['gtNPCManaCostScaler', 'Level', '5', 'follows from where the row is'],
  ])('in %s.%s refuse "%s"', async (name, column, text, reason) => {
    await expect(typed(name, column, text)).rejects.toThrow(reason);
  });
});

describe('parallel arrays', () => {
  it('are slots in a record, and empty where they name nothing', async () => {
    const { table, links } = await open({
      ItemExtendedCost: [[1, 0, 0, 0, 2 ** 32 - 1, 49426, 0, 0, 0, 0, 25, ...zeros(5)]],
    });
    const filled = recordFields(table, 0, links).filter(({ slot, isEmpty }) => slot && !isEmpty);
    expect(filled.map(({ column, slot }) => `${slot.list} ${slot.number} ${column.name}`)).toEqual([
      'Tokens 1 ItemID_1',
      'Tokens 1 ItemCount_1',
    ]);
  });

  it.each(Object.entries(SLOT_LISTS))('of %s are arrays that it has', (name, lists) => {
    const fields = BUILTIN_TABLES.find((table) => table.name === name).layouts.flatMap(
      (layout) => layout.fields,
    );
    const listed = lists.flatMap(({ arrays, wholeArrays = '' }) => `${arrays} ${wholeArrays}`.match(/\w+/g));
    expect(listed.filter((array) => !fields.some((field) => field.name === array && field.isArray))).toEqual(
      [],
    );
  });
});
