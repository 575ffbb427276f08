import { describe, expect, it } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { rowOfId } from '../../query/keys';
import { storedText } from '../../query/table';
import { idField, intField, stringField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { dropOf, openDrops, openSession, syncSession } from '../../testing/open-drops';
import { CLIENT, messages, shown, sql, WORLD } from '../../testing/server-drops';
import { itemChanges, serverRowChanges } from './server-edits';

async function withEdit(session, drops, changeset) {
  const input = {
    drops: drops.map((drop, id) => ({ ...drop, id: String(id) })),
    choices: { files: {}, shown: {}, closed: [] },
    edits: [changeset],
  };
  await session.sync(
    input,
    createTask(() => undefined),
  );
  return session.workspace;
}

describe('what the server gives', () => {
  const OVERLAY = sql({
    'f.sql':
      'REPLACE INTO factiontemplate_dbc VALUES (11,0,0,0,0,0,0,0,0,0,0,0,0,0), (900,21,0,0,0,0,0,0,0,0,0,0,0,0);',
  });

  it('lays _dbc rows on top, until they are switched off or taken in as edits', async () => {
    const drops = [CLIENT, OVERLAY];
    const session = await openSession(drops);
    const factionsOf = (table) =>
      [11, 900]
        .map((id) => rowOfId(table, id))
        .map((row) => (row === undefined ? row : table.find('Faction')[0].cell.read(row)));
    const own = factionsOf(await session.workspace.fileTable('FactionTemplate'));
    expect(factionsOf(await session.workspace.table('FactionTemplate'))).toEqual([0, 21]);
    expect(await messages(session)).toEqual([
      expect.stringMatching(/other values in world.factiontemplate_dbc.*: 11$/),
    ]);
    const off = await syncSession(session, drops, {
      files: { '0/FactionTemplate.dbc': { hidesServerRows: true } },
    });
    expect(factionsOf(await off.table('FactionTemplate'))).toEqual(own);

    const edited = await withEdit(session, drops, await serverRowChanges(off, 'FactionTemplate', UNWATCHED));
    expect(factionsOf(await edited.fileTable('FactionTemplate'))).toEqual([0, 21]);
    expect(await messages(session)).toEqual([]);
  });

  it('shows the server’s text on top of a file in another encoding', async () => {
    const file = writeWdbc([idField(), stringField(16), intField()], [[1, ['Arrows'], 0]]);
    const rows = `REPLACE INTO itembagfamily_dbc VALUES (2,'Стрелы 表',${"'',".repeat(15)}0);`;
    const workspace = await openDrops([dropOf({ 'ItemBagFamily.dbc': file }), sql({ 'b.sql': rows })], {
      files: { '0/ItemBagFamily.dbc': { encoding: 'windows-1251' } },
    });
    expect(await shown(workspace, 'ItemBagFamily', 0, 'Name')).toBe('Arrows');
    expect(await shown(workspace, 'ItemBagFamily', 1, 'Name')).toBe('Стрелы ?');
  });

  it('finds the items that Item lacks or contradicts, and makes their rows', async () => {
    const item = writeWdbc(
      [idField(), ...Array.from({ length: 7 }, () => intField())],
      [
        [500, 0, 5, -1, 0, 0, 0, 0],
        [502, 2, 7, -1, 1, 0, 13, 3],
        [56806, 0, 0, -1, 0, 0, 0, 0],
      ],
    );
    const drops = [CLIENT, WORLD, dropOf({ 'Item.dbc': item })];
    const session = await openSession(drops);
    expect(await messages(session)).toEqual([
      expect.stringMatching(/red question mark: 501, 503$/),
      expect.stringMatching(/in SubclassID: 502$/),
    ]);
    const edited = await withEdit(
      session,
      drops,
      await itemChanges(session.workspace, 'missing-item', UNWATCHED),
    );
    const table = await edited.table('Item');
    expect(table.columns.map((column) => storedText(table, column, 3)).join()).toBe('503,4,1,-1,0,0,10,0');
    expect(await messages(session)).toHaveLength(1);
    expect(await itemChanges(edited, 'other-item', UNWATCHED)).toMatchObject({
      label: 'Take 1 row of world.item_template into Item',
    });
  });
});
