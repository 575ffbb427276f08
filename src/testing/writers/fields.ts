import type { StoredField } from '../../formats/table-file';

/** A float is given as its value, and a 64-bit integer as a number or a bigint. */
export type CellValue = number | bigint | string;
/** An array field takes a list. Cells that are left out are zero or empty. */
export type FieldValue = CellValue | readonly CellValue[];
/** One value for each field, padding left out. */
export type RowValues = readonly FieldValue[];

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

export function elementOf(value: FieldValue | undefined, element: number): CellValue | undefined {
  if (typeof value === 'object') return value[element];
  return element === 0 ? value : undefined;
}
