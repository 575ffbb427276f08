import { gzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { seedPatch, seedTable } from '../testing/archives/seed-archives';
import { writeZip } from '../testing/archives/write-zip';
import { dropOf, openSession } from '../testing/open-drops';
import { dropProblems } from './problems/find-problems';

const SEVEN_ZIP = Uint8Array.of(0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c);
const RAR = new TextEncoder().encode('Rar!\u001A\u0007');
const zipOf = (path, bytes) => writeZip([{ path, bytes }]);

async function scanned(files) {
  const session = await openSession([dropOf(files)]);
  const [{ scan }] = session.scanned;
  return {
    tables: scan.tables.map(({ path }) => path),
    refused: scan.refused.map(({ message }) => message).join(),
    faults: dropProblems(session.scanned).length,
  };
}

it.each([
  ['tables.7z', SEVEN_ZIP, /7z archive.*Unpack it/, 0],
  ['tables.rar', RAR, /RAR archive.*Unpack it/, 0],
  ['Camp.dbc.gz', gzipSync(seedTable(1)), /gzip.*Unpack it/, 0],
  ['mod.zip', zipOf('tables.7z', SEVEN_ZIP), /7z archive/, 0],
  ['mod.zip', RAR, /RAR archive/, 1],
])('names what %s is, also in a folder (%#)', async (path, bytes, cause, faults) => {
  const refused = expect.stringMatching(cause);
  expect(await scanned({ [path]: bytes })).toEqual({ tables: [], refused, faults });
  expect(await scanned({ [path]: bytes, 'Well.dbc': seedTable(1) })).toMatchObject({ refused, faults });
});

it('calls a picture one, and no fault unless it is named as a table', async () => {
  const png = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);
  expect(await scanned({ 'shot.png': png })).toMatchObject({
    refused: expect.stringMatching(/picture/),
    faults: 0,
  });
  expect(await scanned({ 'Camp.dbc': png })).toMatchObject({ faults: 1 });
});

it('opens a zip in a zip and renamed archives, but not without end', async () => {
  const inner = zipOf('patch-4.MPQ.bak', seedPatch({ 'Camp.dbc': 1 }));
  expect((await scanned({ 'a.zip.old': zipOf('b.zip', inner) })).tables).toEqual([
    'a.zip.old/b.zip/patch-4.MPQ.bak (MPQ)/DBFilesClient/Camp.dbc',
  ]);
  const deep = await scanned({ 'a.zip': zipOf('b.zip', zipOf('c.zip', inner)) });
  expect(deep).toMatchObject({ tables: [], refused: expect.stringMatching(/too many archives/) });
});

it('passes over the scripts that repeat a mod’s tables, and reads its other SQL', async () => {
  const script = (table) => new TextEncoder().encode(`INSERT INTO ${table} (ID) VALUES (1);`);
  const zip = writeZip([
    { path: 'server/dbc/Camp.dbc', bytes: seedTable(1) },
    { path: 'server/sql/Camp.sql', bytes: script('camp_dbc') },
    { path: 'server/sql/revert/Camp.sql', bytes: script('camp_dbc') },
    { path: 'server/sql/guards.sql', bytes: script('creature') },
  ]);
  const [{ scan }] = (await openSession([dropOf({ 'mod.zip': zip })])).scanned;
  expect(scan.dumps.map(({ path }) => path)).toEqual(['mod.zip/server/sql/guards.sql']);
  expect(scan.passedOver).toBe(2);
});
