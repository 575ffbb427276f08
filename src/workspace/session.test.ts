import { describe, expect, it, vi } from 'vitest';
import { seedTable } from '../testing/archives/seed-archives';
import { writeZip } from '../testing/archives/write-zip';
import { bytesSource } from '../common/byte-source';
import { createTask } from '../common/task';
import { Session } from './session';

const TABLE = seedTable(1);
const LIMIT = /10,001 open tables, and the limit is 10,000/;

const pathsOf = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}${index}.dbc`);
const filesOf = (paths, blob = new Blob([TABLE])) => paths.map((path) => ({ path, blob }));

function sync(session, ...fileLists) {
  const drops = fileLists.map((files, index) => ({ id: `drop ${index}`, side: 'main', files }));
  return session.sync(
    { drops, choices: { files: {}, shown: {}, closed: [] } },
    createTask(() => undefined),
  );
}

describe('the limit on open tables', () => {
  it('refuses a drop past it before reading any file', async () => {
    const blob = new Blob([TABLE]);
    const slice = vi.spyOn(blob, 'slice');
    await expect(sync(new Session(), filesOf(pathsOf('A', 10_001), blob))).rejects.toThrow(LIMIT);
    expect(slice).not.toHaveBeenCalled();
  });

  it('refuses an archive past it by name, from its directory', async () => {
    const zip = writeZip(pathsOf('A', 10_001).map((path) => ({ path, bytes: TABLE, method: 0 })));
    const { drops } = await sync(new Session(), filesOf(['all.zip'], new Blob([zip])));
    expect(drops[0].refused).toEqual([{ path: 'all.zip', message: expect.stringMatching(LIMIT) }]);
  });

  it('counts earlier drops, and keeps them open', async () => {
    const session = new Session();
    const full = filesOf(pathsOf('A', 10_000));
    await sync(session, full);
    await expect(sync(session, full, filesOf(['B.dbc']))).rejects.toThrow(LIMIT);
    expect(session.workspace.tableNames()).toHaveLength(10_000);
  });
});

it('refuses a dropped definition past 4 MiB by name, without reading it', async () => {
  const blob = new Blob([new Uint8Array(2 ** 22 + 1)]);
  const slice = vi.spyOn(blob, 'slice');
  const { definitions } = await sync(new Session(), filesOf(['Camp.dbd'], blob));
  expect(definitions.notices).toMatchObject([{ message: expect.stringMatching(/Camp\.dbd.*4 MiB/) }]);
  expect(slice).not.toHaveBeenCalled();
});

it('opens a byte source as it does a Blob', async () => {
  const session = new Session();
  await sync(session, filesOf(['Camp.dbc'], bytesSource(TABLE)));
  expect((await session.workspace.table('Camp')).rowCount).toBe(1);
});
