import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cameraText,
  cellAt,
  centreOf,
  focusedOn,
  frameOf,
  panned,
  parseCamera,
  rangeInView,
  revealing,
  WHOLE,
  zoomed,
} from './camera';

const count = fc.integer({ min: 1, max: 20_000 });
const side = fc.integer({ min: 300, max: 2500 });
const viewports = fc.record({
  width: side,
  height: side,
  pixelRatio: fc.constantFrom(1, 1.25, 2),
  rowCount: count,
  columnCount: count,
});
const cameras = fc.record({ zoom: fc.constantFrom(0, 0.3, 2.5, 9.7, 44), x: fc.integer(), y: fc.integer() });
const VIEWPORT = { width: 800, height: 700, pixelRatio: 1, rowCount: 841, columnCount: 841 };

test('the whole view holds every row and column', () => {
  fc.assert(
    fc.property(viewports, (viewport) => {
      const { rows, columns } = frameOf(WHOLE, viewport);
      expect([rangeInView(rows), rangeInView(columns)]).toEqual([
        [0, viewport.rowCount],
        [0, viewport.columnCount],
      ]);
    }),
  );
});

test('a cell that is revealed or focused on is under its own centre', () => {
  fc.assert(
    fc.property(viewports, cameras, count, count, (viewport, camera, down, across) => {
      const cell = { row: down % viewport.rowCount, column: across % viewport.columnCount };
      for (const moved of [revealing(camera, viewport, cell), focusedOn(cell, viewport)]) {
        const frame = frameOf(moved, viewport);
        expect(cellAt(frame, centreOf(frame, cell))).toEqual(cell);
      }
    }),
  );
});

test('zooming keeps the cell under the pointer, and zooming far out gives the whole', () => {
  const anchor = { x: 501, y: 433 };
  const close = zoomed(WHOLE, VIEWPORT, 23.4, anchor);
  expect(cellAt(frameOf(close, VIEWPORT), anchor)).toEqual(cellAt(frameOf(WHOLE, VIEWPORT), anchor));
  expect(zoomed(close, VIEWPORT, 0.01, anchor)).toEqual(WHOLE);
});

test('panning stops at the edges', () => {
  const frame = frameOf(panned({ zoom: 20, x: 5, y: 5 }, VIEWPORT, { x: -1e6, y: 1e6 }), VIEWPORT);
  expect([rangeInView(frame.columns)[0], rangeInView(frame.rows)[1]]).toEqual([0, 841]);
});

test('a camera survives the URL, and nonsense there means the whole', () => {
  expect(parseCamera(cameraText({ zoom: 12.5, x: 3.25, y: 700 }))).toEqual({ zoom: 12.5, x: 3.25, y: 700 });
  expect(['all', '5,x,1', '-3,0,0'].map(parseCamera)).toEqual([WHOLE, WHOLE, WHOLE]);
});
