import { bitsOfFloat } from '../../formats/float-bits';
import type { StoredField } from '../../formats/table-file';
import { elementOf, type FieldValue, type RowValues } from '../../formats/write-wdbc';

export const DB2_FORMATS = [
  'WDB3',
  'WDB4',
  'WDB5',
  'WDB6',
  'WDC1',
  'WDC2',
  '1SLC',
  'WDC3',
  'WDC4',
  'WDC5',
] as const;

export type Db2Format = (typeof DB2_FORMATS)[number];

/** Padding fields are not taken: the writer pads each record itself. */
export interface Db2Field extends StoredField {
  /** Plain when left out. WDB6 takes `common` for its last fields; WDC1 and later take any. */
  readonly storage?: 'packed' | 'pallet' | 'common';
  /** The width of a packed field, or of a plain one that is stored narrower than it is declared. */
  readonly storedBits?: number;
  /** The value of the rows that a common field does not list. WDB6 has no place for one. */
  readonly fallback?: number;
}

export interface Db2Section {
  /** One value for each field, the ID and the relation included. */
  readonly rows: readonly RowValues[];
  readonly copies?: readonly (readonly [newId: number, sourceId: number])[];
  readonly keyId?: bigint;
  /** Zeroed, as an extractor leaves a section whose key it lacks. */
  readonly isEncrypted?: boolean;
}

export interface Db2Spec {
  readonly format: Db2Format;
  /** The table's name, for its hash. */
  readonly table: string;
  readonly fields: readonly Db2Field[];
  /** Exactly one before WDC2. */
  readonly sections: readonly Db2Section[];
  /** Eight hex digits. */
  readonly layoutHash?: string;
  /** For WDB3, WDB4 and a WDB5 from before layout hashes. */
  readonly build?: number;
  /** Four parts, for WDC5's header text. */
  readonly version?: string;
  readonly isSparse?: boolean;
  /** Sparse records end at their last field, not at a multiple of four bytes. */
  readonly isUnpadded?: boolean;
  /** Up to WDB6, adds the key array. From WDC4, keys the relationship map by ID. */
  readonly hasSecondaryKey?: boolean;
  /** WDB6's common values take four bytes each, as from 7.3. */
  readonly padsCommonValues?: boolean;
}

export function isAtLeast(spec: Db2Spec, format: Db2Format): boolean {
  return DB2_FORMATS.indexOf(spec.format) >= DB2_FORMATS.indexOf(format);
}

export function allRows(spec: Db2Spec): RowValues[] {
  return spec.sections.flatMap((section) => section.rows);
}

export function idOf(spec: Db2Spec, row: RowValues): number {
  return Number(row[spec.fields.findIndex((field) => field.isId)]);
}

export function idRange(spec: Db2Spec): { minId: number; maxId: number } {
  const ids = allRows(spec)
    .map((row) => idOf(spec, row))
    .toSorted((a, b) => a - b);
  return { minId: ids[0] ?? 0, maxId: ids.at(-1) ?? 0 };
}

export function hasListedIds(spec: Db2Spec): boolean {
  return spec.fields.some((field) => field.place === 'id-list');
}

/** A number's bits, in two's complement where it is negative. */
export function numberBits(field: StoredField, value: FieldValue | undefined, element = 0): bigint {
  const cell = elementOf(value, element) ?? 0;
  return BigInt(field.type === 'float' ? bitsOfFloat(Number(cell)) : cell);
}
