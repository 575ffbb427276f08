import { isStored, type Column, type Table } from './table';

/** Every record as 32-bit words, `stride` of them to a row. */
export interface RecordWords {
  readonly words: Int32Array;
  readonly stride: number;
}

/** The formats whose records lie one after another, with each cell's value in its own bytes. */
const PLAIN_FORMATS: ReadonlySet<string> = new Set(['WDBC', 'WDB2']);

export function recordWords({ file, rowCount }: Table): RecordWords | undefined {
  if (rowCount === 0 || !PLAIN_FORMATS.has(file.header.format)) return undefined;
  const { buffer, byteOffset, length } = file.recordBytes(0);
  const last = file.recordBytes(rowCount - 1);
  const isContiguous = last.buffer === buffer && last.byteOffset === byteOffset + (rowCount - 1) * length;
  if (!isContiguous || byteOffset % 4 !== 0 || length % 4 !== 0) return undefined;
  return { words: new Int32Array(buffer, byteOffset, (rowCount * length) / 4), stride: length / 4 };
}

/** Which of a record's words a column is, if it is exactly one. */
export function wordPosition(table: Table, column: Column): number | undefined {
  const span = isStored(table, column) ? column.cell.span(0) : undefined;
  return span?.bitCount === 32 && span.bitOffset % 32 === 0 ? span.bitOffset / 32 : undefined;
}

const usedBitsByFile = new WeakMap<Table['file'], Int32Array>();

/** For each word of a record, the bits that any row sets. Most of Spell's 64 locale slots have none. */
export function usedBits({ file }: Table, { words, stride }: RecordWords): Int32Array {
  const known = usedBitsByFile.get(file);
  if (known) return known;
  const used = new Int32Array(stride);
  for (let start = 0; start < words.length; start += stride) addBits(used, words, start);
  usedBitsByFile.set(file, used);
  return used;
}

function addBits(used: Int32Array, words: Int32Array, start: number): void {
  for (let at = 0; at < used.length; at++) used[at] = (used[at] ?? 0) | (words[start + at] ?? 0);
}
