import type { CellReader, TableFile } from '../formats/table-file';
import type { LayoutField } from './layout';
import { sampleRows } from './sample-rows';

/** How well a layout's text columns agree with a file's string block. */
export interface StringEvidence {
  /** Sampled text cells that are not empty. */
  readonly checked: number;
  /** Those that do not point at the start of a string. */
  readonly stray: number;
  /** Columns with too many stray cells for an editor's slip to explain. */
  readonly strayFields: readonly string[];
  /** The file has text, but the layout has no column for it. */
  readonly ignoresText: boolean;
}

// A wrong layout shows within a few dozen rows.
const SAMPLED_ROWS = 128;
// Editors share the tails of strings and damage a few; in a tiny table that must not condemn a layout.
const MIN_STRAY_CELLS = 4;
// A block without text still has its one or two zero bytes, which editors pad.
const EMPTY_BLOCK_BYTES = 4;

export function isStringStart(strings: Uint8Array, offset: number): boolean {
  return offset > 0 && offset < strings.length && strings[offset - 1] === 0;
}

export function checkStrings(
  file: TableFile,
  fields: readonly LayoutField[],
  readers: readonly CellReader[][],
): StringEvidence {
  const rows = sampleRows(file.rowCount, SAMPLED_ROWS);
  const isCutShort = file.notices.some((notice) => notice.kind === 'damage');
  const columns = fields.flatMap(({ name, type }, position) => {
    if (type !== 'string' && type !== 'locstring') return [];
    const cells = readers[position] ?? [];
    const texts = type === 'locstring' && cells.length > 1 ? cells.slice(0, -1) : cells;
    const offsets = texts
      .flatMap((cell) => rows.map((row) => cell.read(row)))
      .filter((offset) => offset > 0 && !(isCutShort && offset >= file.strings.length));
    const stray = offsets.filter((offset) => !isStringStart(file.strings, offset)).length;
    return [{ name, checked: offsets.length, stray }];
  });
  return {
    checked: columns.reduce((sum, column) => sum + column.checked, 0),
    stray: columns.reduce((sum, column) => sum + column.stray, 0),
    strayFields: columns
      .filter(({ checked, stray }) => stray >= MIN_STRAY_CELLS && stray > checked / 2)
      .map(({ name }) => name),
    ignoresText: columns.length === 0 && file.strings.length > EMPTY_BLOCK_BYTES,
  };
}
