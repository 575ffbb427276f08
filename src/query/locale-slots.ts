import type { CellReader, RecordIndex } from '../formats/table-file';
import type { Table } from './table';
import type { TextBlock } from './text-block';

// Enough to tell a file's language without walking 50,000 wide rows before the first is shown.
const SAMPLED_ROWS = 512;

function countFilled(
  fields: readonly CellReader[][],
  slot: number,
  text: TextBlock,
  rowCount: number,
): number {
  const step = Math.max(1, Math.floor(rowCount / SAMPLED_ROWS));
  let filled = 0;
  for (const cell of fields.flatMap((slots) => slots[slot] ?? [])) {
    for (let row = 0; row < rowCount; row += step) if (!text.isEmpty(cell.read(row))) filled++;
  }
  return filled;
}

export function mostFilledSlot(fields: readonly CellReader[][], text: TextBlock, rowCount: number): number {
  const counts = (fields[0] ?? []).map((_, slot) => countFilled(fields, slot, text, rowCount));
  return Math.max(0, counts.indexOf(Math.max(...counts)));
}

export function hasText(cell: CellReader, text: TextBlock, rowCount: number): boolean {
  for (let row = 0; row < rowCount; row++) if (!text.isEmpty(cell.read(row))) return true;
  return false;
}

/** Reads one slot, or another where that one is empty: mods add rows in their own language. */
export function withFallback(
  slots: readonly CellReader[],
  preferred: CellReader,
  text: TextBlock,
): CellReader {
  function cellOf(row: RecordIndex): CellReader {
    const offset = preferred.read(row);
    if (!text.isEmpty(offset) || text.isBad(offset)) return preferred;
    for (const slot of slots) if (!text.isEmpty(slot.read(row))) return slot;
    return preferred;
  }
  return { read: (row) => cellOf(row).read(row), span: (row) => cellOf(row).span(row) };
}

/** The slots that hold text in any row. */
export function filledSlots(table: Table): number[] {
  const cells = table.columns.filter((column) => column.role === 'slot');
  const filled = new Set<number>();
  for (let row = 0; row < table.rowCount && cells.length > 0; row++) {
    for (const { cell, element } of cells) if (!table.text.isEmpty(cell.read(row))) filled.add(element);
  }
  return [...filled].toSorted((a, b) => a - b);
}
