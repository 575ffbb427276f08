import { expect, test } from 'vitest';
import { UNWATCHED } from '../common/task';
import { enumOf, linksOf, tableOf } from '../testing/tables';
import { filterRows } from './filter/filter-rows';
import { prepareTable } from './prepare';

const TINTS = { 0: 'Pale red', 1: 'Blue', 2: 'Dark red' };
// Wide enough for columns to be copied and grouped, and with text enough for chunks with and without accents.
const FIELDS = {
  ID: 'id',
  Name: 'string',
  Note: 'string',
  Next: { reading: { kind: 'key', table: 'Lamp' } },
  Other: { reading: { kind: 'key', table: 'Lamp' } },
  Kind: 'int',
  Tint: { cases: [{ column: 'Kind', values: [1], reading: enumOf(TINTS) }] },
  ...Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`Spare${at}`, 'int'])),
};
const ROWS = Array.from({ length: 4000 }, (_, row) => ({
  ID: row + 1,
  Name: row % 97 === 0 ? `Red lamp ${row}` : `Plain lamp ${row}`,
  Note: row > 3000 && row % 7 === 0 ? `İZMİR forêt ${row} RED` : row % 5 === 0 ? `note ${row}` : '',
  Next: row % 11 === 0 ? row + 2 : 0,
  Other: row % 13 === 0 ? 98 : 0,
  Kind: row % 17,
  Tint: row % 3,
}));

test.each(['red', 'blue', 'forêt', 'note 5', 'lamp 3999', 'nowhere'])(
  'a prepared table finds “%s” in just the rows that show it',
  async (word) => {
    const table = tableOf('Lamp', FIELDS, ROWS);
    const links = linksOf(table);
    await prepareTable(table, table.find('Name')[0], links, UNWATCHED);
    const expected = ROWS.flatMap(({ Name, Note, Next, Other, Kind, Tint }, row) =>
      [Name, Note, ROWS[Next - 1]?.Name, ROWS[Other - 1]?.Name, Kind === 1 ? TINTS[Tint] : ''].some((text) =>
        text?.toLowerCase().includes(word),
      )
        ? row
        : [],
    );
    expect([...(await filterRows(table, `"${word}"`, links, UNWATCHED))]).toEqual(expected);
  },
);
