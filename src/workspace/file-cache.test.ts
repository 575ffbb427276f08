import { describe, expect, it, vi } from 'vitest';
import { writeWdbc } from '../formats/write-wdbc';
import { idField } from '../formats/stored-fields';
import { FileCache } from './file-cache';

const BYTES = writeWdbc([idField()], [[1], [2]]);

function fileNamed(id) {
  const read = vi.fn((start, end) => Promise.resolve(BYTES.slice(start, end)));
  return { version: id, source: { size: BYTES.length, read } };
}

describe('the file cache', () => {
  it('stays within its budget over 900 tables, and keeps the pinned and the lately used', async () => {
    const cache = new FileCache(4 * BYTES.length);
    const [pinned, used, idle] = ['pinned', 'used', 'idle'].map(fileNamed);
    const [pinnedFile, usedFile, idleFile] = await Promise.all(
      [pinned, used, idle].map((file) => cache.open(file)),
    );
    cache.pin(['pinned']);
    for (let table = 0; table < 900; table++) {
      await cache.open(fileNamed(String(table)));
      expect(await cache.open(used)).toBe(usedFile);
      expect(cache.bytes).toBeLessThanOrEqual(4 * BYTES.length);
    }
    expect(await cache.open(pinned)).toBe(pinnedFile);
    expect(await cache.open(idle)).not.toBe(idleFile);
  });

  it('frees the files that were closed', async () => {
    const cache = new FileCache();
    await Promise.all(['kept', 'closed'].map((id) => cache.open(fileNamed(id))));
    cache.keepOnly(new Set(['kept']));
    expect(cache.bytes).toBe(BYTES.length);
  });

  it('does not keep a failure', async () => {
    const cache = new FileCache();
    const file = fileNamed('flaky');
    file.source.read.mockRejectedValueOnce(new Error('Gone'));
    await expect(cache.open(file)).rejects.toThrow('Gone');
    expect((await cache.open(file)).rowCount).toBe(2);
  });
});
