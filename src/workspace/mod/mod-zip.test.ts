import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { idField, intField, stringField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { parseBuild } from '../../schema/build';
import { dropOf } from '../../testing/open-drops';
import { planEdit } from '../editing/plan';
import { Session } from '../session';
import { modZip } from './mod-zip';

test.each([
  ['1.12.1.5875', 8, 'client/Data/patch-A.MPQ'],
  ['3.3.5.12340', 16, 'client/Data/zhCN/patch-zhCN-A.MPQ'],
])('the patch for a Chinese %s goes where that client looks', async (version, slots, path) => {
  const file = writeWdbc([idField(), stringField(slots), intField()], [[1, ['', '', '', '', '箭'], 0]]);
  const input = {
    drops: [{ ...dropOf({ 'ItemBagFamily.dbc': file }), id: '0' }],
    choices: { build: parseBuild(version), files: {}, shown: {}, closed: [] },
  };
  const [session, task] = [new Session(), createTask(() => undefined)];
  await session.sync(input, task);
  const { changeset } = await planEdit(session.workspace, { kind: 'add', table: 'ItemBagFamily' }, UNWATCHED);
  await session.sync({ ...input, edits: [changeset] }, task);
  const { blob } = await modZip(session.workspace, UNWATCHED);
  expect(Object.keys(unzipSync(new Uint8Array(await blob.arrayBuffer())))).toContain(path);
});
