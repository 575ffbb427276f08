import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openTables, readMembers } from '../testing/archives/open-for-test';
import { hasShared, sharedPath } from '../testing/shared-folder';
import type { ArchiveMember } from './archive';
import { compareLoadOrder } from './load-order';

const CORE_TABLES = ['AnimationData', 'Faction', 'FactionGroup', 'FactionTemplate'];

function open(path: string) {
  return openTables(readFileSync(sharedPath('corpus/mpq', path)), CORE_TABLES);
}

function namesOf(members: readonly ArchiveMember[]) {
  return members.map(({ path }) => basename(path, '.dbc')).sort();
}

async function expectSameAsIn(folder: string, { path, source }: ArchiveMember) {
  const loose = readFileSync(sharedPath('corpus', folder, basename(path)));
  expect(Buffer.compare(await source.read(0, source.size), loose), path).toBe(0);
  expect(Buffer.compare(await source.read(0, 1024), loose.subarray(0, 1024)), path).toBe(0);
}

describe.runIf(hasShared)('real archives', () => {
  test.each([
    'v1-bzip2',
    'v1-implode',
    'v2-no-listfile',
    'v2-pkware-encrypted',
    'v2-stored',
    'v4-single-unit',
  ])("StormLib's %s holds the core tables", async (name) => {
    const { members } = await open(`stormlib/${name}.MPQ`);
    expect(namesOf(members)).toEqual(CORE_TABLES);
    for (const member of members) await expectSameAsIn('3.3.5', member);
  });

  test("finds the tables of StormLib's archive by their names alone", async () => {
    // Despite its name this archive has a listfile, in these 69 bytes.
    const bytes = readFileSync(sharedPath('corpus/mpq/stormlib/v2-no-listfile.MPQ')).fill(0, 30_907, 30_976);
    const { members, hasListfile } = await openTables(bytes, CORE_TABLES);
    expect(hasListfile).toBe(false);
    expect(namesOf(members)).toEqual(CORE_TABLES);
  });

  test.each([
    ['Patch-A.MPQ', ['CharBaseInfo', 'CharStartOutfit', 'SkillRaceClassInfo'], []],
    ['patch-aa.mpq', ['AreaTable', 'Map'], [{ message: expect.stringContaining('only from DBFilesClient') }]],
  ])("the server patch %s equals its author's loose files", async (name, tables, expectedNotices) => {
    const { members, notices } = await open(`real/${name}`);
    expect(namesOf(members)).toEqual(tables);
    expect(notices).toMatchObject(expectedNotices);
    for (const member of members) await expectSameAsIn('mpq/real/members', member);
  });

  test('an update archive is explained, and its whole tables open', async () => {
    const archive = await open('real/wow-update-base-16048.MPQ');
    const results = await readMembers(archive);
    expect(archive.members).toHaveLength(64);
    expect(archive.members.filter(({ state }) => state === 'patch')).toHaveLength(62);
    expect(archive.notices[0].message).toContain('incremental patches');
    for (const { path, state } of archive.members) {
      expect(Buffer.from(results[path]).toString('latin1', 0, 60)).toMatch(
        state === 'patch' ? /incremental patch/ : /^WDB[C2]/,
      );
    }
  });

  test('each table of a client comes from the archive that the client loads last', async () => {
    const paths = ['patch-4.MPQ', 'enUS/patch-enUS-Z.MPQ', 'enUS/locale-enUS.MPQ'].map(
      (path) => `client/Data/${path}`,
    );
    const winners = new Map<string, ArchiveMember>();
    for (const path of paths.sort(compareLoadOrder)) {
      for (const member of (await open(path)).members) winners.set(basename(member.path, '.dbc'), member);
    }
    const changed: Record<string, string> = { FactionTemplate: '3.3.5-faction-free', Map: '3.3.5-modded' };
    expect([...winners.keys()]).toEqual(expect.arrayContaining([...CORE_TABLES, 'Map']));
    for (const [name, member] of winners) await expectSameAsIn(changed[name] ?? '3.3.5', member);
  });
});
