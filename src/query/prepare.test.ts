import { expect, test } from 'vitest';
import { UNWATCHED } from '../common/task';
import { linksOf, tableOf } from '../testing/tables';
import { filterRows } from './filter/filter-rows';
import { prepareTable } from './prepare';

// Wide enough for three columns to be copied, and with text enough for chunks with and without accents.
const FIELDS = {
  ID: 'id',
  Name: 'string',
  Note: 'string',
  Next: { reading: { kind: 'key', table: 'Lamp' } },
  Other: { reading: { kind: 'key', table: 'Lamp' } },
  ...Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`Spare${at}`, 'int'])),
};
const ROWS = Array.from({ length: 4000 }, (_, row) => ({
  ID: row + 1,
  Name: row % 97 === 0 ? `Red lamp ${row}` : `Plain lamp ${row}`,
  Note: row > 3000 && row % 7 === 0 ? `İZMİR forêt ${row} RED` : row % 5 === 0 ? `note ${row}` : '',
  Next: row % 11 === 0 ? row + 2 : 0,
  Other: row % 13 === 0 ? 98 : 0,
}));

test.each(['red', 'forêt', 'note 5', 'lamp 3999', 'nowhere'])(
  'a prepared table finds “%s” in just the rows that show it',
  async (word) => {
    const table = tableOf('Lamp', FIELDS, ROWS);
    const links = linksOf(table);
    await prepareTable(table, table.find('Name')[0], links, UNWATCHED);
    const expected = ROWS.flatMap(({ Name, Note, Next, Other }, row) =>
      [Name, Note, ROWS[Next - 1]?.Name, ROWS[Other - 1]?.Name].some((text) =>
        text?.toLowerCase().includes(word),
      )
        ? row
        : [],
    );
    expect([...(await filterRows(table, `"${word}"`, links, UNWATCHED))]).toEqual(expected);
  },
);
