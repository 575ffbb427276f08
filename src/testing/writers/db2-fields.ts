import { integers, joinBytes, words } from './byte-parts';
import { allRows, type Db2Field, type Db2Spec, idOf, numberBits } from './db2-spec';
import type { RowValues } from '../../formats/write-wdbc';

/** A field that has an entry in the file's field list, and where its cells go. */
export interface PlacedField {
  readonly field: Db2Field;
  /** Its position in a row of values. */
  readonly column: number;
  readonly bitOffset: number;
  /** Of one element, or of a pallet index. */
  readonly bitCount: number;
  /** The index of each distinct value, by `palletKey`. */
  readonly pallet: ReadonlyMap<string, number>;
}

export interface RecordPlan {
  readonly fields: readonly PlacedField[];
  readonly recordSize: number;
}

/** Real files leave whatever was in memory above a narrow value in pallets and common data. */
const GARBAGE = 0xa5c3_e100n;

const WDB6_TYPES: Readonly<Record<string, number>> = { int16: 1, int8: 2, float32: 3, int32: 4 };

function withGarbage(field: Db2Field, value: bigint): bigint {
  const bits = BigInt(field.bits);
  return BigInt.asUintN(field.bits, value) | ((GARBAGE >> bits) << bits);
}

export function palletKey(field: Db2Field, column: number, row: RowValues): string {
  return Array.from({ length: field.count }, (_, element) => numberBits(field, row[column], element)).join();
}

export function planRecord(spec: Db2Spec): RecordPlan {
  let end = 0;
  const fields = spec.fields.flatMap((field, column): PlacedField[] => {
    if (field.place !== 'record') return [];
    const keys = field.storage === 'pallet' ? allRows(spec).map((row) => palletKey(field, column, row)) : [];
    const pallet = new Map([...new Set(keys)].map((key, index) => [key, index]));
    const width = field.storedBits ?? field.bits;
    const indexWidth = Math.ceil(Math.log2(Math.max(1, pallet.size)));
    const bitCount = { plain: width, packed: width, pallet: indexWidth, common: 0 }[field.storage ?? 'plain'];
    const bitOffset = field.storage ? end : Math.ceil(end / 8) * 8;
    end = bitOffset + bitCount * (field.storage ? 1 : field.count);
    return [{ field, column, bitOffset, bitCount, pallet }];
  });
  return { fields, recordSize: Math.ceil(end / 32) * 4 };
}

export function fieldStructure(fields: readonly PlacedField[]): Uint8Array {
  return integers(
    16,
    fields.flatMap(({ field, bitOffset, bitCount }) => [field.storage ? 32 : 32 - bitCount, bitOffset >> 3]),
  );
}

function commonEntries(spec: Db2Spec, { field, column }: PlacedField, valueBits: number): Uint8Array[] {
  if (field.storage !== 'common') return [];
  return allRows(spec)
    .map((row) => ({ id: idOf(spec, row), value: numberBits(field, row[column]) }))
    .filter(({ value }) => value !== numberBits(field, field.fallback))
    .map(({ id, value }) => joinBytes([words(id), integers(valueBits, [withGarbage(field, value)])]));
}

/** WDB6's common data table, or nothing when no field needs it. */
export function commonTable(spec: Db2Spec, fields: readonly PlacedField[]): Uint8Array {
  if (!fields.some(({ field }) => field.storage === 'common')) return words();
  const lists = fields.map((placed) => {
    const { type, bits } = placed.field;
    const entries = commonEntries(spec, placed, spec.padsCommonValues ? 32 : bits);
    return joinBytes([words(entries.length), integers(8, [WDB6_TYPES[type + bits] ?? 0]), ...entries]);
  });
  return joinBytes([words(fields.length), ...lists]);
}

/** The kind and its three parameters. Kind 5 came during WDC2; before it, a parameter marks the sign. */
function storageWords(spec: Db2Spec, { field, bitOffset, bitCount }: PlacedField): number[] {
  const signed = field.type === 'int' && field.signed;
  if (!field.storage) return [0, 0, 0, 0];
  if (field.storage === 'common')
    return [2, Number(withGarbage(field, numberBits(field, field.fallback))), 0, 0];
  if (field.storage === 'pallet') {
    return field.count > 1 ? [4, bitOffset, bitCount, field.count] : [3, bitOffset, bitCount, 0];
  }
  if (spec.format === 'WDC1') return [1, bitOffset, bitCount, Number(signed)];
  return [signed ? 5 : 1, bitOffset, bitCount, 0];
}

/** The storage info, the pallet data and the common data of WDC1 and later. */
export function storageBlocks(
  spec: Db2Spec,
  fields: readonly PlacedField[],
): Record<'info' | 'pallet' | 'common', Uint8Array> {
  const blocks = fields.map((placed) => {
    const { field, bitOffset, bitCount } = placed;
    const values = [...placed.pallet.keys()].flatMap((key) => key.split(','));
    const pallet = integers(
      32,
      values.map((value) => withGarbage(field, BigInt(value))),
    );
    const common = joinBytes(commonEntries(spec, placed, 32));
    const bits = integers(16, [bitOffset, field.storage ? bitCount : bitCount * field.count]);
    return {
      pallet,
      common,
      info: joinBytes([bits, words(pallet.length + common.length, ...storageWords(spec, placed))]),
    };
  });
  return {
    info: joinBytes(blocks.map(({ info }) => info)),
    pallet: joinBytes(blocks.map(({ pallet }) => pallet)),
    common: joinBytes(blocks.map(({ common }) => common)),
  };
}
