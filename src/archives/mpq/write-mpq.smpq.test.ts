/** Our archives, read by another implementation: smpq, the command of StormLib. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { seedTable } from '../../testing/archives/seed-archives';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { writeMpq } from './write-mpq';

const testsSmpq = process.env['DBC_REQUIRE_SMPQ'] === '1' || !spawnSync('smpq', ['--version']).error;

const FOLDER = 'DBFilesClient';
const NOISE = new Uint8Array(createHash('shake256', { outputLength: 9000 }).digest());
const table = (name, bytes) => ({ path: `${FOLDER}/${name}`, bytes });
const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
const digests = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, digest(bytes)]));
const tablesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.dbc'))
    .map((name) => table(name, readFileSync(join(folder, name))));

/** smpq exits with 0 on a damaged member, so the bytes and what it says are the verdict. */
function unpack(archive) {
  const cwd = mkdtempSync(join(tmpdir(), 'dbc-smpq-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, FOLDER));
  writeFileSync(join(cwd, 'patch.MPQ'), archive);
  const { error, status, stderr } = spawnSync('smpq', ['-x', 'patch.MPQ'], { cwd, encoding: 'utf8' });
  if (error) throw error;
  return { status, stderr, members: digests(tablesIn(join(cwd, FOLDER))) };
}

async function expectUnchanged(files, method?) {
  const archive = await writeMpq(files, UNWATCHED, method);
  expect(unpack(archive)).toEqual({ status: 0, stderr: '', members: digests(files) });
}

describe.runIf(testsSmpq)('smpq', () => {
  test.each(['zlib', 'stored'])('returns every %s member unchanged', async (method) => {
    const sizes = [0, 1, 4095, 4096, 4097, 8192];
    const files = [
      table('Noise.dbc', NOISE),
      ...sizes.map((size) => table(`Cut${size}.dbc`, seedTable(2000).slice(0, size))),
      ...Array.from({ length: 40 }, (_, rows) => table(`Table${rows}.dbc`, seedTable(rows))),
    ];
    await expectUnchanged(files, method);
  });

  test.runIf(hasShared)('returns the real tables of 3.3.5a unchanged', { timeout: 60_000 }, async () => {
    const files = tablesIn(sharedPath('corpus', '3.3.5'));
    expect(files).not.toHaveLength(0);
    await expectUnchanged(files);
  });

  test('does not return a damaged member', async () => {
    const files = [table('Spell.dbc', seedTable(2000))];
    const archive = await writeMpq(files, UNWATCHED);
    const { members } = unpack(archive.fill(0xff, 200, 240));
    expect(members).not.toEqual(digests(files));
  });
});
