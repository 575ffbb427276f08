import type { CellReader, DescribedField, TableFile } from '../../formats/table-file';
import { sampleRows } from '../sample-rows';
import { unlessRefused } from '../unless-refused';
import { looksLikeFloats } from './guess-numbers';
import { findTextColumns } from './guess-strings';

export interface GuessedField extends DescribedField {
  /** Its sampled cells, as unsigned 32-bit words. */
  readonly words: readonly number[];
}

// A few milliseconds' work whatever the table's shape.
const SAMPLED_CELLS = 200_000;
const MAX_SAMPLED_ROWS = 4096;

function isOpen({ certain, type, bits, place }: DescribedField): boolean {
  return !certain && type === 'int' && bits === 32 && place === 'record';
}

/** Such a file has found its own strings, and taking another field for one would shift all that follow. */
function hasInlineStrings(file: TableFile): boolean {
  if (file.rowCount === 0) return false;
  const { strings } = file;
  const record = file.recordBytes(0);
  const start = record.byteOffset - strings.byteOffset;
  return record.buffer === strings.buffer && start >= 0 && start < strings.length;
}

/** Readers that take each open field as text. Packed fields cannot be, and then have none. */
function bindAsText(file: TableFile, fields: readonly DescribedField[]): (CellReader[] | undefined)[] {
  const bind = (isText: (field: DescribedField) => boolean): CellReader[][] | undefined =>
    unlessRefused(() =>
      file.bind(fields.map((field) => (isText(field) ? { ...field, type: 'string' } : field))),
    );
  const all = bind(isOpen);
  return fields.map((field, position) => {
    if (!isOpen(field)) return undefined;
    return (all ?? bind((other) => other === field))?.[position];
  });
}

/** Settles the types that a file leaves open, from a sample of its rows. */
export function guessFields(file: TableFile, fields: readonly DescribedField[]): GuessedField[] {
  const cellCount = fields.reduce((sum, field) => sum + field.count, 1);
  const rows = sampleRows(file.rowCount, Math.min(MAX_SAMPLED_ROWS, Math.ceil(SAMPLED_CELLS / cellCount)));
  const sample = (cells: readonly CellReader[] = []): number[] =>
    cells.flatMap((cell) => rows.map((row) => cell.read(row)));

  const numbers = file.bind(fields);
  const offsets = hasInlineStrings(file) ? [] : bindAsText(file, fields).map((cells) => sample(cells));
  const texts = findTextColumns(offsets, file.strings);
  return fields.map((field, position) => {
    const words = sample(numbers[position]).map((value) => value >>> 0);
    if (texts.has(position)) return { ...field, words, type: 'string', isId: false };
    if (isOpen(field) && looksLikeFloats(words)) return { ...field, words, type: 'float', isId: false };
    return { ...field, words };
  });
}
