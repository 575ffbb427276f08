import { describe, expect, it, vi } from 'vitest';
import { RowCache } from './row-cache';

function cacheOf(count) {
  const fetch = vi.fn(({ start, end, columns }) =>
    Promise.resolve(
      Array.from({ length: end - start }, (_, step) => ({
        record: start + step,
        cells: columns.map((column) => `${start + step}:${column}`),
      })),
    ),
  );
  return { rows: new RowCache(count, fetch), fetch };
}

function screenAt(start, columns = [0, 1]) {
  return { start, end: start + 30, columns, columnsWithin: () => [...columns, 7] };
}

describe('the row cache', () => {
  it('skips the windows that were passed while it fetched, and lets far rows go', async () => {
    const { rows, fetch } = cacheOf(10_000);
    await Promise.all([0, 1000, 2000, 3000].map((start) => rows.want(screenAt(start))));
    expect(fetch.mock.calls.map(([{ start }]) => start)).toEqual([0, 3000]);
    expect(rows.at(3029).cells.get(1)).toBe('3029:1');
    expect(rows.at(0)).toBeUndefined();
  });

  it('fetches again only for a column that it lacks', async () => {
    const { rows, fetch } = cacheOf(30);
    await rows.want(screenAt(0));
    await rows.want(screenAt(0, [1, 7]));
    expect(fetch).toHaveBeenCalledTimes(1);
    await rows.want(screenAt(0, [8]));
    expect(fetch).toHaveBeenLastCalledWith({ start: 0, end: 30, columns: [8] });
    expect(rows.at(0).cells.get(8)).toBe('0:8');
    await rows.want(screenAt(0));
    expect(fetch).toHaveBeenCalledTimes(2);
  });

  it('fetches ahead for a step down, and only the screen for a step sideways', async () => {
    const { rows, fetch } = cacheOf(1000);
    await rows.want(screenAt(100));
    await rows.want(screenAt(100, [1, 2]));
    expect(fetch).toHaveBeenLastCalledWith({ start: 100, end: 130, columns: [2] });
    await rows.want(screenAt(110, [1, 2]));
    expect(rows.at(150).cells.get(2)).toBe('150:2');
  });

  it('fetches many columns at once when it scrolls sideways, and few when it scrolls down', async () => {
    const { rows, fetch } = cacheOf(1000);
    const at = (start, left) => ({
      start,
      end: start + 30,
      columns: [left],
      columnsWithin: (distance) => Array.from({ length: distance + 1 }, (_, step) => left + step),
    });
    for (let left = 0; left < 50; left++) await rows.want(at(0, left));
    await rows.want(at(500, 49));
    expect(fetch.mock.calls.map(([{ columns }]) => columns.length)).toEqual([5, 61, 5]);
  });

  it('serves a window that is wanted just as the last one arrives', async () => {
    for (let delay = 0; delay < 5; delay++) {
      const { rows } = cacheOf(10_000);
      const arrival = new Promise((resolve) => rows.subscribe(resolve));
      void rows.want(screenAt(0));
      await arrival;
      for (let step = 0; step < delay; step++) await Promise.resolve();
      await rows.want(screenAt(5000));
      expect(rows.at(5000)).toBeDefined();
    }
  });

  it('tries again after a failure', async () => {
    const { rows, fetch } = cacheOf(30);
    fetch.mockRejectedValueOnce(new Error('Gone'));
    await expect(rows.want(screenAt(0))).rejects.toThrow('Gone');
    await rows.want(screenAt(0));
    expect(rows.at(29)).toBeDefined();
  });
});

it('keeps the cells that a new view shares with the one it replaces', () => {
  const window = { start: 0, end: 1, columns: [0, 1] };
  const row = (bit) => ({ record: 0, address: { id: 1 }, cells: [{ stored: '1' }, { badges: [{ bit }] }] });
  const [before, after] = [new RowCache(1, undefined), new RowCache(1, undefined)];
  before.store(window, [row(1)]);
  after.store(window, [row(2)], before);
  expect(after.at(0).cells.get(0)).toBe(before.at(0).cells.get(0));
  expect(after.at(0).cells.get(1)).toEqual({ badges: [{ bit: 2 }] });
});
