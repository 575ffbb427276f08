import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinBytes } from '../../formats/bytes';
import { u32 } from '../../testing/archives/fields';
import { MPQ_METHODS, type MpqFile } from '../../testing/archives/mpq-block';
import { openTables, readMembers } from '../../testing/archives/open-for-test';
import { seedTable } from '../../testing/archives/seed-archives';
import { writeMpq } from '../../testing/archives/write-mpq';
import { USER_DATA_MAGIC } from './header';

const MAP = { path: 'DBFilesClient/Map.dbc', bytes: seedTable(600) };
const LOCK = { path: 'DBFilesClient/Lock.dbc', bytes: seedTable(3) };

const storage = fc.record({
  // Noise does not shrink, so its sectors are stored as they are.
  bytes: fc
    .tuple(fc.nat(200), fc.uint8Array({ maxLength: 1200, size: 'max' }))
    .map(([rows, noise]) => joinBytes([seedTable(rows), noise])),
  encryption: fc.constantFrom(undefined, 'plain key', 'adjusted key'),
  singleUnit: fc.boolean(),
});
const CASES = ([1, 2, 3, 4] as const).flatMap((version) =>
  MPQ_METHODS.map((method) => ({ version, method })),
);

test.each(CASES)('reads any range of a $method file in version $version', async ({ version, method }) => {
  const roundTrip = fc.asyncProperty(
    storage,
    fc.nat(1),
    fc.nat(2000),
    fc.nat(2000),
    async (file, sectorShift, start, length) => {
      const { members } = await openTables(
        writeMpq([{ ...file, method, path: MAP.path }, LOCK], { version, sectorShift }),
      );
      const { source } = members[0];
      expect(Buffer.compare(await source.read(0, source.size), file.bytes)).toBe(0);
      expect(
        Buffer.compare(await source.read(start, start + length), file.bytes.subarray(start, start + length)),
      ).toBe(0);
    },
  );
  await fc.assert(roundTrip, { seed: version, numRuns: 15 });
});

test.each([
  ['a program', new Uint8Array(70 * 1024)],
  ['user data', joinBytes([u32(USER_DATA_MAGIC, 0, 100), new Uint8Array(88)])],
])('finds the header after %s', async (_, prefix) => {
  const archive = await openTables(joinBytes([prefix, writeMpq([{ ...MAP, encryption: 'adjusted key' }])]));
  expect(await readMembers(archive)).toEqual({ [MAP.path]: MAP.bytes });
});

test('lists each wanted file once, in the spelling of the listfile, and counts the rest', async () => {
  const files = [
    { ...MAP, path: 'dbfilesclient/MAP.dbc' },
    { path: 'DBFilesClient/Карта.dbc', bytes: new Uint8Array() },
    { ...LOCK, path: 'Sound/a.wav' },
  ];
  const archive = await openTables(writeMpq(files), ['Map']);
  expect(archive).toMatchObject({ hasListfile: true, notices: [], passedOver: 1 });
  expect(await readMembers(archive)).toEqual({
    [files[0].path]: MAP.bytes,
    [files[1].path]: new Uint8Array(),
  });
});

test.each([
  ['missing', writeMpq([MAP, LOCK], { listfile: false }), 'has no list'],
  ['stale', writeMpq([MAP, LOCK], { listfile: [MAP.path] }), 'only 1 of its 2 files'],
  [
    'damaged',
    writeMpq([MAP, LOCK, { ...MAP, path: '(listfile)', declaredSize: 9 }], { listfile: false }),
    'cannot be read',
  ],
])('looks for known names when the listfile is %s', async (_, bytes, cause) => {
  const { members, notices, passedOver } = await openTables(bytes, ['Map', 'Spell']);
  expect(passedOver).toBe(0);
  expect(notices[0].message).toContain('1 file unidentified, which may be tables');
  expect(members.map((member) => member.path)).toEqual([MAP.path]);
  expect(notices).toHaveLength(1);
  expect(notices[0].message).toContain(cause);
  expect(notices[0].message).toContain('once the community definitions are loaded');
});

test("finds tables under an early update's locale prefix", async () => {
  const path = `deDE/${MAP.path}`;
  const archive = await openTables(writeMpq([{ ...MAP, path }], { listfile: false }), ['Map']);
  expect(archive).toMatchObject({ members: [{ path }], notices: [{ severity: 'info' }] });
});

test('prefers the neutral language, and otherwise takes the first', async () => {
  const read = async (language: number) =>
    readMembers(
      await openTables(
        writeMpq([
          { ...MAP, language: 0x409 },
          { ...LOCK, path: MAP.path, language },
        ]),
      ),
    );
  expect(await read(0)).toEqual({ [MAP.path]: LOCK.bytes });
  expect(await read(0x407)).toEqual({ [MAP.path]: MAP.bytes });
});

test.each<[Partial<MpqFile>, string, string]>([
  [{ state: 'deleted', bytes: new Uint8Array() }, 'deleted', 'marks as deleted: DBFilesClient/Map.dbc'],
  [{ state: 'patch' }, 'patch', 'incremental patches in place of whole tables: DBFilesClient/Map.dbc'],
  [{ path: 'World/Map.dbc' }, 'file', 'only from DBFilesClient, so it ignores World/Map.dbc'],
])('explains a member that is no ordinary table (%#)', async (oddity, state, message) => {
  expect(await openTables(writeMpq([{ ...MAP, ...oddity }]))).toMatchObject({
    members: [{ state }],
    notices: [{ message: expect.stringContaining(message) }],
  });
});

test.each<[RegExp, Partial<MpqFile>]>([
  [/^unsupported.*0x12 \(LZMA\)/, { method: () => Uint8Array.of(0x12, 0) }],
  [/^unsupported.*0x41 \(Huffman \+ mono ADPCM\)/, { method: () => Uint8Array.of(0x41, 0) }],
  [/^unsupported.*incremental patch/, { state: 'patch' }],
  [/^damaged.*deflate data/, { method: () => Uint8Array.of(0x02, 0x78, 0x9c, 0xff) }],
  [/^damaged.*more than the 4,000 bytes declared/, { singleUnit: true, declaredSize: 4000 }],
  [/^damaged.*4,821 bytes, but 5,000 are declared/, { singleUnit: true, declaredSize: 5000 }],
  [/^damaged.*sector table/, { declaredSize: 20_000 }],
  [/^damaged.*2,147,483,648 bytes, which the .* stored cannot hold/, { declaredSize: 2 ** 31 }],
  [/^damaged.*4,821 bytes, but 2,147,483,648 are declared/, { singleUnit: true, declaredSize: 2 ** 31 }],
])('refuses one member only: %s', async (message, fault) => {
  const results = await readMembers(await openTables(writeMpq([{ ...MAP, ...fault }, LOCK])));
  expect(results).toEqual({ [MAP.path]: expect.stringMatching(message), [LOCK.path]: LOCK.bytes });
});

test('refuses an archive that is cut short, or has no classic tables', async () => {
  const bytes = writeMpq([MAP]);
  await expect(openTables(bytes.subarray(0, 100))).rejects.toThrow(
    /hash table ends at byte .* only 100 bytes/,
  );
  bytes.set(u32(0), 0x18);
  await expect(openTables(bytes)).rejects.toMatchObject({ kind: 'unsupported' });
});

test.each([4, 5000, 0xffff_ffff])('opens an archive that claims %i blocks and has 3', async (claimed) => {
  const bytes = writeMpq([MAP, LOCK]);
  bytes.set(u32(claimed), 0x1c);
  expect(await readMembers(await openTables(bytes))).toEqual({
    [MAP.path]: MAP.bytes,
    [LOCK.path]: LOCK.bytes,
  });
  await expect(openTables(bytes.subarray(0, -16))).rejects.toThrow(/block table ends at byte/);
});
