import fc from 'fast-check';
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { expect, test } from 'vitest';
import { joinBytes } from '../../formats/bytes';
import { openTables, readMembers } from '../../testing/archives/open-for-test';
import { seedTable } from '../../testing/archives/seed-archives';
import { writeZip, type ZipFile } from '../../testing/archives/write-zip';
import { ZipMethod } from './open-zip';

const MAP = { path: 'dbc/Map.dbc', bytes: seedTable(600) };
const LOCK = { path: 'dbc/Lock.dbc', bytes: seedTable(3) };

test.each(Object.entries(ZipMethod))(
  'reads any range of a %s member, with and without zip64',
  async (_, method) => {
    const roundTrip = fc.asyncProperty(
      fc.nat(400),
      fc.boolean(),
      fc.string(),
      fc.nat(2000),
      fc.nat(2000),
      async (rows, zip64, comment, start, length) => {
        const bytes = seedTable(rows);
        const { members } = await openTables(writeZip([LOCK, { ...MAP, bytes, method }], { zip64, comment }));
        const { source } = members[1];
        expect(Buffer.compare(await source.read(0, source.size), bytes)).toBe(0);
        expect(
          Buffer.compare(await source.read(start, start + length), bytes.subarray(start, start + length)),
        ).toBe(0);
      },
    );
    await fc.assert(roundTrip, { seed: 1, numRuns: 30 });
  },
);

test("agrees with fflate's zips, streamed and behind a program too", async () => {
  expect(unzipSync(writeZip([MAP], { zip64: true }))).toEqual({ [MAP.path]: MAP.bytes });

  const chunks: Uint8Array[] = [new Uint8Array(777)];
  const zip = new Zip((_, chunk) => void chunks.push(chunk));
  const file = new ZipDeflate(MAP.path);
  zip.add(file);
  file.push(MAP.bytes, true);
  zip.end();
  expect(await readMembers(await openTables(joinBytes(chunks)))).toEqual({ [MAP.path]: MAP.bytes });
});

test("passes over folders, other files and macOS's attributes", async () => {
  const paths = ['dbc/', 'read me.txt', '__MACOSX/dbc/._Map.dbc', 'Données\\Map.dbc'];
  const archive = await openTables(writeZip(paths.map((path) => ({ ...LOCK, path }))));
  expect(archive).toMatchObject({ members: [{ path: 'Données/Map.dbc' }], passedOver: 2, notices: [] });
});

test('tells apart names in the code pages of Russian and Chinese Windows', async () => {
  const folders = ['\x8c\xae\xa4', '\x88\xa3\xe0', '\xd0\xc2', '\xbe\xc9'];
  const files = folders.map((folder) => ({ ...MAP, path: `${folder}/Map.dbc`, inCodePage: true }));
  const paths = (await openTables(writeZip(files))).members.map(({ path }) => path);
  expect(paths.slice(0, 2)).toEqual(['Мод/Map.dbc', 'Игр/Map.dbc']);
  expect(new Set(paths).size).toBe(4);
  expect(paths.join()).not.toContain('\uFFFD');
});

test('keeps apart two folders whose names are wrongly marked as UTF-8', async () => {
  const zip = Buffer.from(
    writeZip([
      { ...MAP, path: '~A/Map.dbc' },
      { ...LOCK, path: '~B/Map.dbc' },
    ]),
  );
  const renamed = zip.toString('latin1').replaceAll('~A/', '\xe0\xe1/').replaceAll('~B/', '\xe2\xe3/');
  expect(await readMembers(await openTables(Buffer.from(renamed, 'latin1')))).toEqual({
    '\uFFFD\uFFFD/Map.dbc': expect.toSatisfy((bytes) => bytes.length === MAP.bytes.length),
    '\uFFFD\uFFFD (2)/Map.dbc': expect.toSatisfy((bytes) => bytes.length === LOCK.bytes.length),
  });
});

test.each<[RegExp, Partial<ZipFile>]>([
  [/^unsupported.*14 \(LZMA\)/, { method: 14 }],
  [/^unsupported.*password/, { encrypted: true }],
  [/^damaged.*more than the 100 bytes declared/, { declaredSize: 100 }],
  [
    /^damaged.*100 bytes, which does not fit the 4,821 stored/,
    { method: ZipMethod.stored, declaredSize: 100 },
  ],
  [/^damaged.*2,147,483,648 bytes, which does not fit/, { declaredSize: 2 ** 31 }],
  [
    /^damaged.*4,821 bytes, but 2,147,483,648 are declared/,
    { method: ZipMethod.bzip2, declaredSize: 2 ** 31 },
  ],
])('refuses one member only: %s', async (message, fault) => {
  const results = await readMembers(await openTables(writeZip([{ ...MAP, ...fault }, LOCK])));
  expect(results).toEqual({ [MAP.path]: expect.stringMatching(message), [LOCK.path]: LOCK.bytes });
});

test('keeps the members listed before damage to the directory', async () => {
  const bytes = Buffer.from(writeZip([MAP, LOCK]));
  bytes[bytes.lastIndexOf('PK\x01\x02')] = 0;
  expect(await openTables(bytes)).toMatchObject({
    members: [{ path: MAP.path }],
    notices: [{ message: expect.stringContaining('damaged after 57 of its 115 bytes') }],
  });
});

test('says that a zip without its end may be an unfinished download', async () => {
  await expect(openTables(writeZip([MAP]).subarray(0, 200))).rejects.toThrow('unfinished download');
});
