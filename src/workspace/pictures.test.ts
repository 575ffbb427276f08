import { expect, test } from 'vitest';
import { decodeBlp } from '../formats/blp';
import { idField, stringField } from '../formats/stored-fields';
import { writeWdbc } from '../formats/write-wdbc';
import { writeMpq } from '../testing/archives/write-mpq';
import { dropOf, openSession } from '../testing/open-drops';
import { filesInUse } from './files-in-use';
import { readPicture } from './pictures';
import { sampleIcons } from './sample/pictures';

const [flame, frost, leaf] = sampleIcons().map(({ bytes }) => bytes);
const ROW = { table: 'SpellIcon', address: { id: 7 } };
const archive = (bytes, options?) => writeMpq([{ path: 'Interface/Icons/Kick.blp', bytes }], options);
const client = dropOf({
  'SpellIcon.dbc': writeWdbc([idField(), stringField()], [[7, 'INTERFACE\\ICONS\\kick.tga ']]),
  'Data/patch.MPQ': archive(frost),
  'Data/common.MPQ': archive(flame),
});

test.each([
  ['the last archive', {}, frost],
  ['a patch that lists no files', { 'patch-4.MPQ': archive(leaf, { listfile: false }) }, leaf],
  ['a loose file', { 'KICK.BLP': leaf }, leaf],
])('an icon comes from %s', async (_, more, bytes) => {
  expect(await readPicture(await openSession([client, dropOf(more)]), ROW)).toEqual(decodeBlp(bytes));
});

test('icons are stored without their archives', async () => {
  const [{ files }] = filesInUse(await openSession([client]));
  expect(files.map(({ path }) => path).toSorted()).toEqual([
    'Data/common.MPQ/Interface/Icons/Kick.blp',
    'Data/patch.MPQ/Interface/Icons/Kick.blp',
    'SpellIcon.dbc',
  ]);
});
