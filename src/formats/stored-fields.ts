import { checkCellCount } from './limits';
import { FileError } from '../common/errors';
import type { DescribedField, StoredField, TableHeader } from './table-file';
import { countOf, formatCount } from '../common/wording';

const INT: StoredField = { type: 'int', bits: 32, signed: true, count: 1, place: 'record', isId: false };

export function intField(bits: StoredField['bits'] = 32, count = 1): StoredField {
  return { ...INT, bits, count };
}

export function uintField(bits: StoredField['bits'] = 32, count = 1): StoredField {
  return { ...INT, bits, count, signed: false };
}

export function floatField(count = 1): StoredField {
  return { ...INT, type: 'float', signed: false, count };
}

export function stringField(count = 1): StoredField {
  return { ...INT, type: 'string', signed: false, count };
}

export function paddingField(bytes: number): StoredField {
  return { ...INT, type: 'padding', bits: 8, signed: false, count: bytes };
}

export function idField(place: 'record' | 'id-list' = 'record'): StoredField {
  return { ...INT, signed: false, isId: true, place };
}

export function relationField(): StoredField {
  return { ...INT, place: 'relation-map' };
}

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

export function isEarlyLegion({ format }: TableHeader): boolean {
  return format === 'WDB5' || format === 'WDB6';
}

/** The file lists its fields and their widths. The first WDB5 files do so without having a layout hash. */
export function listsFields(header: TableHeader): boolean {
  return header.matchBy === 'layout-hash' || isEarlyLegion(header);
}

export type HeaderTotals = Pick<TableHeader, 'fieldCount' | 'recordSize'>;

/** What a header of this format would say of records with these fields. */
export function headerTotals(fields: readonly StoredField[], header: TableHeader): HeaderTotals {
  const inline = fields.filter((field) => field.place === 'record');
  let [cells, bytes, widest] = [0, 0, 1];
  for (const field of inline) {
    if (field.type !== 'padding') cells += field.count;
    bytes += cellBytes(field) * field.count;
    widest = Math.max(widest, cellBytes(field));
  }
  // These round their records up to the widest cell, which definitions do not spell out.
  const isTailPadded = header.format === 'WDB3' || header.format === 'WDB4';
  return {
    fieldCount: listsFields(header) ? inline.length : cells,
    recordSize: isTailPadded ? Math.ceil(bytes / widest) * widest : bytes,
  };
}

export function describedInt(details: Partial<DescribedField>): DescribedField {
  return { ...INT, certain: true, ...details };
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
