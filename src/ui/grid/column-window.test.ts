import { expect, it } from 'vitest';
import { columnRange } from './column-window';

const COLUMNS = [{ width: 50, pinnedAt: 0 }, ...Array.from({ length: 20 }, () => ({ width: 100 }))];

it.each([
  [0, 400, { start: 1, end: 6 }],
  [500, 400, { start: 5, end: 11 }],
  [1650, 400, { start: 16, end: 21 }],
  [0, 5000, { start: 1, end: 21 }],
])('scrolled by %i in %i px draws %j', (scrollLeft, viewport, range) => {
  expect(columnRange(COLUMNS, scrollLeft, viewport)).toEqual(range);
});

it('draws nothing where no column is shown', () => {
  expect(columnRange([], 0, 400)).toEqual({ start: 0, end: 0 });
});
