import type { ColumnInfo } from '../../query/column-info';
import type { GridColumn } from '../grid/use-grid-columns';
import type { NumberFormat } from './cell-content';
import { CELL_PADDING, contentWidth, textWidth } from './measure';
import { columnTip } from './tips';

// The padding, the menu button and the sort arrow.
const HEADER_EXTRAS = 48;
const MAX_WIDTH = 300;
// Room for about three badges, in whatever font the system has.
const MAX_FLAGS_TEXT = 'abcdefghijklmnopqrstuvwxyz'.repeat(3).slice(0, 66);

/** A table's column for the grid, at a width that fits. */
export function gridColumnOf(column: ColumnInfo, format: NumberFormat = 'names'): GridColumn {
  const { name, index, widest, isGuess } = column;
  const showsNames = format === 'names' && column.reading !== undefined;
  const plainWidth = textWidth(format === 'hex' ? '0x00000000' : (widest?.stored.slice(0, 20) ?? ''));
  const content = widest && format === 'names' ? contentWidth(widest) : plainWidth;
  const fitted = Math.min(
    content + CELL_PADDING + 2,
    widest?.kind === 'flags' ? textWidth(MAX_FLAGS_TEXT, 'badge') : MAX_WIDTH,
  );
  return {
    name,
    index,
    width: Math.max(fitted, textWidth(name, 'header') + HEADER_EXTRAS),
    isNumeric: column.type !== 'string' && !showsNames,
    isGuess,
    tip: columnTip(column),
  };
}
