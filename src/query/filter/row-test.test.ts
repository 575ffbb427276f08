import { getHeapStatistics } from 'node:v8';
import { expect, it, vi } from 'vitest';
import { createQueryWorld } from '../../testing/query-world';
import { compileFilter } from './filter-rows';
import { remembered } from './row-test';

it('asks once for each value, whatever order they come in', () => {
  const values = [0, 5, 6, 70_000, 5, 131_071, 131_072, -1, 0, 6, 70_000, 131_071, 131_072, -1];
  const isEven = (value) => value % 2 === 0;
  const asked = vi.fn(isEven);
  expect(values.map(remembered(asked))).toEqual(values.map(isEven));
  expect(asked).toHaveBeenCalledTimes(new Set(values).size);
});

it('takes little memory for the longest filter on a small table', () => {
  const { units, links } = createQueryWorld();
  const before = getHeapStatistics().external_memory;
  const test = compileFilter(units, 's '.repeat(2048), links);
  expect(test(0)).toBe(true);
  expect(getHeapStatistics().external_memory - before).toBeLessThan(16 * 2 ** 20);
});
