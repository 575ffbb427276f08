import { describe, expect, it } from 'vitest';
import { cursorAt, HEADER_ROW, moveCursor, rangeOf, wholeRange } from './grid-cursor';

const SIZE = { rows: 100, columns: 10, pageRows: 20 };

function pressed(keys) {
  return { key: keys.split('+').at(-1), shift: keys.includes('Shift'), command: keys.includes('Ctrl') };
}

describe('the grid cursor', () => {
  it.each([
    ['ArrowUp', [0, 3], [HEADER_ROW, 3]],
    ['ArrowUp', [HEADER_ROW, 3], [HEADER_ROW, 3]],
    ['ArrowRight', [5, 9], [5, 9]],
    ['PageUp', [5, 3], [0, 3]],
    ['PageDown', [90, 3], [99, 3]],
    ['End', [5, 3], [5, 9]],
    ['Ctrl+Home', [5, 3], [0, 0]],
    ['Ctrl+ArrowDown', [5, 3], [99, 3]],
  ])('%s leads from %j to %j', (keys, [row, column], [toRow, toColumn]) => {
    expect(moveCursor(cursorAt({ row, column }), pressed(keys), SIZE)).toEqual(
      cursorAt({ row: toRow, column: toColumn }),
    );
  });

  it('extends a range with Shift, and leaves the header out of it', () => {
    const moved = moveCursor(cursorAt({ row: HEADER_ROW, column: 3 }), pressed('Ctrl+Shift+End'), SIZE);
    expect(rangeOf(moved)).toEqual({ top: 0, bottom: 99, left: 3, right: 9 });
  });

  it.each([
    ['Ctrl+a', { top: 0, bottom: 99, left: 0, right: 9 }],
    ['Ctrl+ ', { top: 0, bottom: 99, left: 2, right: 3 }],
    ['Shift+ ', { top: 4, bottom: 5, left: 0, right: 9 }],
    [' ', undefined],
  ])('"%s" selects %j', (keys, range) => {
    expect(wholeRange({ top: 4, bottom: 5, left: 2, right: 3 }, pressed(keys), SIZE)).toEqual(range);
  });
});
