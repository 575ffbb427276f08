import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atOffset, offsetShowing, ROW_HEIGHT, scrolledTo, spacerHeight, visibleRows } from './row-scroll';

const TOP = { scrollTop: 0, offset: 0 };
const geometries = fc.record({
  rowCount: fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 280_000, max: 20_000_000 })),
  viewport: fc.integer({ min: 100, max: 2200 }),
});

describe('row scrolling', () => {
  it('is the browser’s own while the rows fit the spacer', () => {
    expect(scrolledTo(TOP, 123_456, { rowCount: 50_000, viewport: 800 }).offset).toBe(123_456);
  });

  it('moves a long table exactly for a small move, and to scale for a jump', () => {
    const geometry = { rowCount: 2_000_000, viewport: 800 };
    const middle = scrolledTo(TOP, (spacerHeight(geometry.rowCount) - 800) / 2, geometry);
    expect(middle.offset).toBe((2_000_000 * ROW_HEIGHT - 800) / 2);
    expect(scrolledTo(middle, middle.scrollTop + 100, geometry).offset).toBe(middle.offset + 100);
  });

  it('reaches the last row and the first from anywhere', () => {
    const property = fc.property(geometries, fc.nat(), (geometry, offset) => {
      const from = atOffset(offset, geometry);
      const bottom = Math.max(0, spacerHeight(geometry.rowCount) - geometry.viewport);
      expect(visibleRows(scrolledTo(from, bottom, geometry).offset, geometry, 0).end).toBe(geometry.rowCount);
      expect(scrolledTo(from, 0, geometry)).toEqual(TOP);
    });
    fc.assert(property, { seed: 1 });
  });

  it('shows any row whole, within the spacer', () => {
    const property = fc.property(geometries, fc.nat(), fc.nat(), (geometry, row, from) => {
      const position = row % geometry.rowCount;
      const { offset, scrollTop } = atOffset(offsetShowing(position, from, geometry.viewport), geometry);
      expect(position * ROW_HEIGHT).toBeGreaterThanOrEqual(offset);
      expect((position + 1) * ROW_HEIGHT).toBeLessThanOrEqual(offset + geometry.viewport);
      expect(scrollTop).toBeLessThanOrEqual(8_000_000);
    });
    fc.assert(property, { seed: 1 });
  });
});
