import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { CancelledError, createTask, UNWATCHED } from '../../common/task';
import { openTables, readMembers } from '../../testing/archives/open-for-test';
import { seedTable } from '../../testing/archives/seed-archives';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { blockSource } from './block-source';
import { applyCipher, HASH_TABLE_KEY, nameBytes } from './crypt';
import { readFileIndex } from './file-index';
import { findMpqHeader } from './header';
import { writeMpq } from './write-mpq';

const NOISE = new Uint8Array(createHash('shake256', { outputLength: 5000 }).digest());
const table = (name, bytes = seedTable(3)) => ({ path: `DBFilesClient/${name}.dbc`, bytes });

async function inspect(bytes) {
  const source = bytesSource(bytes);
  const header = await findMpqHeader(source);
  const index = await readFileIndex(source, header);
  const find = (name) => index.find(nameBytes(name));
  const list = blockSource(source, header, nameBytes('(listfile)'), find('(listfile)'));
  return { header, find, listfile: Buffer.from(await list.read(0, list.size)).toString() };
}

test('the cipher gives the known bytes', () => {
  expect(HASH_TABLE_KEY).toBe(0xc3af3770);
  const encrypted = applyCipher('encrypt', new Uint8Array(8), HASH_TABLE_KEY);
  expect(Buffer.from(encrypted).toString('hex')).toBe('cccf3c86d826cd67');
});

test.runIf(hasShared)('a stored table gives the known archive', async () => {
  const bytes = readFileSync(sharedPath('corpus', '3.3.5', 'FactionGroup.dbc'));
  const archive = await writeMpq([table('FactionGroup', bytes)], UNWATCHED, 'stored');
  expect(archive).toHaveLength(723);
  expect(createHash('sha256').update(archive).digest('hex')).toBe(
    '76e74f812d157edf0fe623f9ca31350b949233f73a8f3209a0b9b124a3185df6',
  );
});

test.each(['zlib', 'stored'] as const)('%s files read back equal', async (method) => {
  const sizes = [0, 1, 4095, 4096, 4097, 8192];
  const files = [
    table('Noise', NOISE),
    ...sizes.map((size) => table(`Cut${size}`, seedTable(2000).slice(0, size))),
    ...Array.from({ length: 40 }, (_, rows) => table(`Table${rows}`, seedTable(rows))),
  ];
  const archive = await openTables(await writeMpq(files, UNWATCHED, method));
  expect(archive).toMatchObject({ hasListfile: true, notices: [], passedOver: 0 });
  expect(await readMembers(archive)).toEqual(
    Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])),
  );
});

test('names, flags and sizes are those that every client loads', async () => {
  const files = [{ path: '/DBFilesClient/Noise.DBC', bytes: NOISE }, table('Empty', new Uint8Array())];
  const { header, find, listfile } = await inspect(await writeMpq(files, UNWATCHED));
  expect(listfile).toBe('DBFilesClient\\Noise.dbc\r\nDBFilesClient\\Empty.dbc\r\n');
  expect(header).toMatchObject({ sectorSize: 4096, hashTable: { entries: 16 }, blockTable: { entries: 3 } });
  // Two raw sectors after a table of three offsets.
  expect(find('DBFilesClient\\Noise.dbc')).toEqual({
    offset: 32,
    storedSize: 5012,
    size: 5000,
    flags: 0x80000200,
  });
  expect(find('DBFilesClient\\Empty.dbc')).toMatchObject({ storedSize: 0, size: 0, flags: 0x80000000 });

  const eight = Array.from({ length: 8 }, (_, at) => table(`Table${at}`));
  expect((await inspect(await writeMpq(eight, UNWATCHED))).header.hashTable.entries).toBe(32);
});

test('refuses two files that the client would take for one', async () => {
  await expect(writeMpq([table('Map'), table('MAP')], UNWATCHED)).rejects.toThrow('MAP.dbc twice');
});

test('reports rising progress within a file, and stops when cancelled', async () => {
  const files = [table('Large', new Uint8Array(2 ** 20))];
  const shares = [];
  await writeMpq(files, { checkpoint: async (share) => void shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.filter((share) => share > 0 && share < 1).length).toBeGreaterThan(10);

  const task = createTask(() => {});
  const writing = writeMpq(files, task);
  task.cancel();
  await expect(writing).rejects.toThrow(CancelledError);
});
