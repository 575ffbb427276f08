import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bytesSource } from '../common/byte-source';
import { countReads, openTables, readMembers } from '../testing/archives/open-for-test';
import { SEED_TABLE_NAME, seedArchives, seedTable } from '../testing/archives/seed-archives';
import { saveSparseFile, sparseSource } from '../testing/archives/sparse-file';
import { writeMpq, writeSparseMpq } from '../testing/archives/write-mpq';
import { writeSparseZip, writeZip } from '../testing/archives/write-zip';

const MAP = { path: 'DBFilesClient/Map.dbc', bytes: seedTable(100) };
const GAP = 5 * 2 ** 30;

test('refuses what is no archive', async () => {
  await expect(openTables(MAP.bytes)).rejects.toMatchObject({ kind: 'not-a-table' });
  await expect(openTables(new Uint8Array())).rejects.toThrow('It is empty.');
});

test.each([
  ['MPQ', writeSparseMpq([{ ...MAP, encryption: 'adjusted key' }], GAP)],
  ['zip', writeSparseZip([MAP], GAP, { zip64: true })],
])('opens a 5 GiB %s while reading under 100 kB', async (_, file) => {
  const source = countReads(sparseSource(file));
  expect(await readMembers(await openTables(source))).toEqual({ [MAP.path]: MAP.bytes });
  expect(source.bytesRead).toBeLessThan(100_000);
});

test('a sparse archive saved to disk is the same archive', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'dbc-viewer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await saveSparseFile(join(folder, 'patch.MPQ'), writeSparseMpq([MAP], 100_000));
  const archive = await openTables(readFileSync(join(folder, 'patch.MPQ')));
  expect(await readMembers(archive)).toEqual({ [MAP.path]: MAP.bytes });
});

// Hex digits of noise: they shrink to no less than half.
const large = { ...MAP, bytes: Buffer.from(createHash('shake128', { outputLength: 150_000 }).digest('hex')) };

test.each([
  ['sectors', () => writeMpq([large])],
  ['a single unit', () => writeMpq([{ ...large, singleUnit: true, encryption: 'plain key' }])],
  ['a stored single unit', () => writeMpq([{ ...large, singleUnit: true, method: 'stored' }])],
  ['an imploded single unit', () => writeMpq([{ ...large, singleUnit: true, method: 'imploded' }])],
  ['a zip', () => writeZip([large])],
])("reads little for a table's header in %s", async (_, write) => {
  const source = countReads(bytesSource(write()));
  const [member] = (await openTables(source)).members;
  source.bytesRead = 0;
  expect(Buffer.compare(await member.source.read(0, 1024), large.bytes.subarray(0, 1024))).toBe(0);
  expect(source.bytesRead).toBeLessThan(8192);
  expect(Buffer.compare(await member.source.read(0, Infinity), large.bytes)).toBe(0);
});

test.each([
  ['MPQ', (file) => writeMpq([{ ...file, singleUnit: true }])],
  ['zip', (file) => writeZip([file])],
])('%s: refuses a member past 1 GiB from its start alone', async (_, write) => {
  const bytes = createHash('shake128', { outputLength: 2 ** 21 }).digest('hex');
  const archive = write({ ...MAP, bytes: Buffer.from(bytes), declaredSize: 2 ** 30 + 1 });
  const source = countReads(bytesSource(archive));
  const [member] = (await openTables(source)).members;
  await expect(member.source.read(0, Infinity)).rejects.toMatchObject({
    kind: 'limit',
    message: expect.stringContaining('limit of 1 GiB'),
  });
  expect(source.bytesRead).toBeLessThan(archive.length);
});

test.each([...seedArchives()])("the fuzzer's seed %s holds its table", async (_, seed) => {
  expect((await readMembers(await openTables(seed, [SEED_TABLE_NAME])))[MAP.path]).toEqual(MAP.bytes);
});
