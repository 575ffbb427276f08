import { expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { writeWdbc } from '../../formats/write-wdbc';
import { idField, intField } from '../../formats/stored-fields';
import { seedPatch, seedTable } from '../../testing/archives/seed-archives';
import { writeMpq } from '../../testing/archives/write-mpq';
import { dropOf, openDrops } from '../../testing/open-drops';
import { openDiff } from './diff-views';
import { compareSets, eachVerdict } from './overview';

const CLIENT = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`Stock${at}.dbc`, seedTable(2)]));
const ONE = seedTable(1);

async function verdictsOf(open, baseline, areWhole = false, refused = []) {
  const workspace = await openDrops([dropOf(open), dropOf(baseline, 'baseline')]);
  const verdicts = await compareSets(workspace, refused, { ignoresText: false, areWhole }, UNWATCHED);
  return Object.fromEntries(verdicts.map((verdict) => [verdict.name, verdict]));
}

it.each([
  ['two partial sets', {}, {}, false, 'only-open', 'only-baseline'],
  ['partial sets that the user calls complete', {}, {}, true, 'added', 'removed'],
  ['a mod against a client', {}, CLIENT, false, 'added', 'only-baseline'],
  ['a client against a mod', CLIENT, {}, false, 'only-open', 'removed'],
  ['two clients', CLIENT, CLIENT, false, 'added', 'removed'],
])('judges a table on one side of %s', async (_name, open, baseline, areWhole, fresh, old) => {
  const { Fresh, Old } = await verdictsOf(
    { ...open, 'Fresh.dbc': ONE },
    { ...baseline, 'Old.dbc': ONE },
    areWhole,
  );
  expect([Fresh.status, Old.status]).toEqual([fresh, old]);
});

it('tells identical files from equal content and from changes', async () => {
  const write = (...rows) => writeWdbc([idField(), intField()], rows);
  const base = write([1, 5], [2, 6], [3, 7], [4, 8]);
  const open = {
    'A.dbc': base,
    'B.dbc': write([1, 5], [2, 6], [4, 8], [3, 7]),
    'C.dbc': write([1, 5], [2, 6], [3, 9], [4, 8]),
  };
  expect(await verdictsOf(open, { 'a.dbc': base, 'B.dbc': base, 'C.dbc': base })).toMatchObject({
    A: { status: 'identical' },
    B: { status: 'same' },
    C: { status: 'changed', counts: { changed: 1, same: 3 }, changedColumns: ['Field_1'] },
  });
});

it('calls a deleted table removed, and names each file that it cannot compare', async () => {
  const damaged = { path: 'DBFilesClient/Torn.dbc', bytes: seedTable(2000), declaredSize: 16_025 };
  const open = {
    'patch-4.MPQ': seedPatch({ 'Gone.dbc': 'deleted', 'Diff.dbc': 'patch' }),
    'patch-5.MPQ': writeMpq([damaged]),
  };
  expect(await verdictsOf(open, { 'Gone.dbc': ONE, 'Diff.dbc': ONE, 'Torn.dbc': ONE })).toMatchObject({
    Gone: { status: 'removed' },
    Diff: { status: 'unreadable', reason: expect.stringMatching(/Diff\.dbc is an incremental patch/) },
    Torn: { status: 'unreadable', reason: expect.stringContaining('patch-5.MPQ/DBFilesClient/Torn.dbc') },
  });
});

it('does not call a table removed whose file was refused', async () => {
  const refused = [{ path: 'mod/old.dbc', message: 'It is cut short.' }];
  const { Old } = await verdictsOf(CLIENT, { 'Old.dbc': ONE }, true, refused);
  expect(Old).toMatchObject({ status: 'unreadable', reason: 'mod/old.dbc: It is cut short.' });
});

it('can keep the diff behind each verdict, so that it is not worked out again', async () => {
  const both = (bytes) => ({ 'A.dbc': bytes, 'B.dbc': bytes });
  const workspace = await openDrops([dropOf(both(seedTable(2))), dropOf(both(ONE), 'baseline')]);
  const options = { ignoresText: false, areWhole: false, keepsDiff: true };
  const noWork = { checkpoint: () => Promise.reject(new Error('It was compared again.')) };
  const added = [];
  for await (const { name } of eachVerdict(workspace, [], options, UNWATCHED))
    added.push((await openDiff(workspace, { table: name, ignoresText: false }, noWork)).diff.counts.added);
  expect(added).toEqual([1, 1]);
  await expect(openDiff(workspace, { table: 'A', ignoresText: false }, noWork)).rejects.toThrow('again');
});
