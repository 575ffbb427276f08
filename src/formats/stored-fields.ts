import { checkCellCount } from './limits';
import { FileError } from '../common/errors';
import type { DescribedField, StoredField } from './table-file';
import { countOf, formatCount } from '../common/wording';

/** Strings and floats are 32 bits wide in every format. */
export function cellBytes(field: StoredField): number {
  return field.type === 'float' || field.type === 'string' ? 4 : field.bits / 8;
}

export function checkFieldLimits(fields: readonly StoredField[]): void {
  checkCellCount(fields.reduce((sum, field) => sum + (field.type === 'padding' ? 0 : field.count), 0));
}

/** Where each field starts when each lies directly after the one before. They may leave a tail unread. */
export function packedOffsets(fields: readonly StoredField[], recordSize: number): number[] {
  let end = 0;
  const offsets = fields.map((field) => {
    const offset = end;
    if (field.place === 'record') end += cellBytes(field) * field.count;
    return offset;
  });
  if (end > recordSize) {
    throw new FileError(
      'damaged',
      `The layout takes ${countOf(end, 'byte')} a record, but the file's records have ${formatCount(recordSize)}.`,
    );
  }
  return offsets;
}

export function describedInt(details: Partial<DescribedField>): DescribedField {
  return {
    type: 'int',
    bits: 32,
    signed: true,
    count: 1,
    place: 'record',
    isId: false,
    certain: true,
    ...details,
  };
}

/** All that two totals tell: 32-bit cells of unknown type where they agree, and bytes where they do not. */
export function describeByTotals(cellCount: number, recordSize: number): DescribedField[] {
  const isWords = cellCount * 4 === recordSize;
  const length = isWords ? cellCount : recordSize;
  checkCellCount(length);
  return Array.from({ length }, () =>
    describedInt(isWords ? { certain: false } : { bits: 8, signed: false }),
  );
}
