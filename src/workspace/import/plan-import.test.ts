import { expect, test } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { UNWATCHED } from '../../common/task';
import { dropOf, openDrops } from '../../testing/open-drops';
import { sampleFiles } from '../sample/sample-files';
import { planImport, tableOfImport } from './plan-import';

const workspace = await openDrops([
  dropOf(Object.fromEntries(sampleFiles().map(({ name, bytes }) => [name, bytes]))),
]);
const fileOf = (name, text) => ({ name, source: bytesSource(new TextEncoder().encode(text)) });
const tableOf = (name, text = 'ID\n1') => tableOfImport(workspace, fileOf(name, text), {}, UNWATCHED);

test('a file tells its table by its name, or else by its header', async () => {
  for (const name of [
    'a/Faction.wdbx-comma (2).csv',
    'faction_dbc.csv',
    'db_Faction_12340.json',
    'my Faction rows.csv',
  ])
    expect(await tableOf(name)).toBe('Faction');
  expect(await tableOf('rows.csv', 'Mine\nID;EnemyGroup\n1;2')).toBe('FactionTemplate');
  await expect(tableOf('rows.csv')).rejects.toThrow(/^rows.csv: Its columns suit .*Name the file/);
  await expect(tableOf('Spell.csv')).rejects.toThrow(/Spell, which is not open/);
});

test('a plan lists what is added and changed, and a refusal names the file', async () => {
  const plan = (text) =>
    planImport(workspace, 'Faction', fileOf('f.csv', text), { localeSlot: 2 }, UNWATCHED);
  const first = (await workspace.table('Faction')).idColumn.cell.read(0);
  expect(await plan(`ID,Name\n${first},Nous\n9000,Vous`)).toMatchObject({
    added: { count: 1, sample: ['ID 9000 Vous'] },
    sample: [{ column: 'Name_lang_frFR', after: { stored: 'Nous' } }],
    changeset: { label: 'Import f.csv into Faction' },
  });
  await expect(plan('ID\nx')).rejects.toThrow(/^f.csv: Line 2, column 1/);
});
