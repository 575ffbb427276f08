import { expect, it } from 'vitest';
import { seedPatch, seedTable } from '../testing/archives/seed-archives';
import { writeZip } from '../testing/archives/write-zip';
import { dropOf, openSession } from '../testing/open-drops';
import { createTask } from '../common/task';
import { copyFiles, filesInUse } from './files-in-use';

const text = new TextEncoder().encode('COLUMNS\nint ID\n');

async function idsInUse(drops, choices) {
  return filesInUse(await openSession(drops, choices))
    .flatMap(({ files }) => files.map(({ id }) => id))
    .toSorted();
}

it('keeps what was replaced, and leaves out what was closed, refused or passed over', async () => {
  const first = { 'Camp.dbc': seedTable(1), 'Well.dbc': seedTable(1), 'Camp.dbd': text, 'Bad.dbc': text };
  const second = { 'Camp.dbc': seedTable(2), 'Camp.dbd': text, 'notes.txt': text };
  expect(await idsInUse([dropOf(first), dropOf(second)], { closed: ['0/Well.dbc'] })).toEqual([
    '0/Camp.dbc',
    '0/Camp.dbd',
    '1/Camp.dbc',
    '1/Camp.dbd',
  ]);
});

it('keeps what the user can still switch to: other locales, and a baseline that is set aside', async () => {
  const client = {
    'Data/deDE/locale-deDE.MPQ': seedPatch({ 'Camp.dbc': 1 }),
    'Data/enUS/locale-enUS.MPQ': seedPatch({ 'Camp.dbc': 2 }),
  };
  const drops = [dropOf(client), dropOf({ 'Camp.dbc': seedTable(3) }, 'baseline')];
  expect(await idsInUse(drops, { localeFolder: 'enUS', baselineBelow: '*' })).toEqual([
    '0/Data/deDE/locale-deDE.MPQ/DBFilesClient/Camp.dbc',
    '0/Data/enUS/locale-enUS.MPQ/DBFilesClient/Camp.dbc',
    '1/Camp.dbc',
  ]);
});

it('copies members unpacked, and goes on past a file that can no longer be read', async () => {
  const zip = writeZip([{ path: 'Camp.dbc', bytes: seedTable(50) }]);
  const drop = dropOf({ 'Well.dbc': seedTable(1), 'mod.zip': zip });
  const session = await openSession([drop]);
  drop.files[0].blob.arrayBuffer = () => {
    throw new DOMException('', 'NotReadableError');
  };
  const task = createTask(() => undefined);
  const [well, camp] = await copyFiles(session.scanned, ['0/Well.dbc', '0/mod.zip/Camp.dbc'], task);
  expect(well.problem).toContain('changed, moved or deleted');
  expect(new Uint8Array(await camp.blob.arrayBuffer())).toEqual(seedTable(50));
});
