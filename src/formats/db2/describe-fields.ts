import { sampleRows } from '../../common/sample-rows';
import { floatFromBits } from '../float-bits';
import { checkCellCount } from '../limits';
import { checkFieldLimits, describeByTotals, describedInt } from '../stored-fields';
import type { CellReader, DescribedField, StoredField } from '../table-file';
import { readBits } from './blocks';
import { hasFlag, hasIdList } from './db2-header';
import { guessInlineStrings } from './guess-inline-strings';
import type { Rows } from './rows';
import { sparseCells } from './sparse-cells';
import type { Db2Structure, FieldStorage, PlainStorage } from './structure';

/**
 * Pallets and common data give every value 32 bits, and fill those above a narrow value with garbage that is
 * the same throughout a field. Large numbers that lie close together look alike, but seldom start at 0 or 1.
 */
function guessListedWidth(values: Uint32Array): 8 | 16 | 32 {
  const first = values[0] ?? 0;
  if (values.every((value) => value === first)) return 32;
  const width = ([8, 16] as const).find((bits) => {
    const upper = first >>> bits;
    const hasGarbage = upper !== 0 && values.every((value) => value >>> bits === upper);
    return hasGarbage && values.some((value) => value % 2 ** bits <= 1);
  });
  return width ?? 32;
}

/** A float of ordinary size needs 30 bits or more, so a narrower field holds none. */
const LEAST_FLOAT_BITS = 30;

/** Enough rows for a column of integers to show one that is no float. */
const FLOAT_SAMPLE_SIZE = 1000;

const GUESSED_STRING = { type: 'string', signed: false, certain: false } as const;

function widthFor(bitCount: number): StoredField['bits'] {
  return ([8, 16, 32] as const).find((bits) => bitCount <= bits) ?? 64;
}

function describeStorage(storage: FieldStorage): DescribedField {
  const { count } = storage;
  if (storage.kind === 'common' && storage.declared) {
    return describedInt({ ...storage.declared, signed: storage.declared.bits === 32 });
  }
  if (storage.kind === 'common' || storage.kind === 'pallet') {
    const bits = guessListedWidth(storage.values);
    return describedInt({ bits, signed: bits === 32, count, certain: false });
  }

  const { bitCount } = storage;
  const signed = storage.kind === 'packed' ? storage.signed : bitCount >= 32;
  const mayBeFloat = bitCount >= LEAST_FLOAT_BITS && bitCount <= 32;
  return describedInt({ bits: widthFor(bitCount), signed, count, certain: !mayBeFloat });
}

/** Records are padded to their widest cell. Drops last cells that padding can explain, if never used. */
function withoutPadding(
  fields: readonly FieldStorage[],
  isUsed: (bitOffset: number, bitCount: number) => boolean,
): FieldStorage[] {
  const widest = Math.max(32, ...fields.map((field) => (field.kind === 'plain' ? field.bitCount : 0)));
  return fields.map((field) => {
    if (field.kind !== 'plain' || !field.mayEndInPadding) return field;
    const { bitOffset, bitCount } = field;
    const least = Math.max(1, field.count - Math.floor((widest - 8) / bitCount));
    let { count } = field;
    while (count > least && !isUsed(bitOffset + (count - 1) * bitCount, bitCount)) count--;
    return { ...field, count };
  });
}

/** The bytes that every record has, for a sparse table whose fields cannot be told apart. */
function describeSharedBytes({ lengths }: Rows): DescribedField[] {
  const length = lengths?.length ? lengths.reduce((a, b) => Math.min(a, b)) : 0;
  checkCellCount(length);
  return Array.from({ length }, () => describedInt({ bits: 8, signed: false }));
}

/** Zero, or a magnitude from about 1e-6 to 1e9. Integers of ordinary size fall far outside it. */
function holdsFloats(cells: readonly CellReader[], rowCount: number): boolean {
  let hasValue = false;
  for (const row of sampleRows(rowCount, FLOAT_SAMPLE_SIZE)) {
    const sizes = cells.map(({ read }) => Math.abs(floatFromBits(read(row)))).filter((size) => size !== 0);
    if (!sizes.every((size) => size >= 1e-6 && size <= 1e9)) return false;
    hasValue ||= sizes.length > 0;
  }
  return hasValue;
}

/**
 * Trying a number of a sparse record as a string would move every field after it, so no type is left open
 * for a caller to try: strings and floats are guessed here, and marked as uncertain.
 */
function describeSparse(
  file: Uint8Array,
  rows: Rows,
  fields: readonly FieldStorage[],
): DescribedField[] | undefined {
  const inRecord = fields.filter((field): field is PlainStorage => field.kind === 'plain');
  const isString = guessInlineStrings(file, rows, inRecord);
  if (!isString) return undefined;

  const matched = fields.map((storage, index) => {
    const field = describeStorage(storage);
    return { storage, field: isString[index] ? { ...field, ...GUESSED_STRING } : field };
  });
  const cells = sparseCells(file, rows, matched);
  return matched.map(({ field }, index) => {
    if (field.certain || field.type === 'string') return field;
    return holdsFloats(cells[index] ?? [], rows.count)
      ? { ...field, type: 'float' }
      : { ...field, certain: true };
  });
}

function describeRecord({ file, header, fields }: Db2Structure, rows: Rows): DescribedField[] | undefined {
  const isSparse = hasFlag(header, 'sparse');
  if (!fields) return undefined;
  checkFieldLimits(fields.map(describeStorage));
  // Inline strings move every field after them, so only records of one length can be looked into.
  const isFixed = rows.lengths?.every((length) => length === header.recordSize) ?? true;
  const trimmed = withoutPadding(
    fields,
    (bitOffset, bitCount) =>
      isFixed && rows.starts.some((start) => readBits(file, start, bitOffset, bitCount) !== 0),
  );
  return isSparse ? describeSparse(file, rows, trimmed) : trimmed.map(describeStorage);
}

const ID: Partial<DescribedField> = { type: 'int', bits: 32, signed: false, isId: true, certain: true };

/** For a record that the file does not break into fields. The ID is still known. */
function describeOpaque({ file, header }: Db2Structure, rows: Rows): DescribedField[] {
  const isFixed = rows.lengths?.every((length) => length === header.recordSize) ?? true;
  const cells = isFixed ? describeByTotals(header.fieldCount, header.recordSize) : describeSharedBytes(rows);
  const [first, ...rest] = cells;
  if (first?.bits === 32 && !hasIdList(header, file.length)) return [describedInt(ID), ...rest];
  // Sparse records of one length hold no strings, so they are not offered for trying as such.
  const shown = rows.lengths ? cells.map((cell) => ({ ...cell, certain: true })) : cells;
  return [describedInt({ ...ID, place: 'id-list' }), ...shown];
}

/** All that a file from WDB3 on tells about its fields without a definition. */
export function describeFields(structure: Db2Structure, rows: Rows): DescribedField[] {
  const { file, header } = structure;
  const relation = rows.relations ? [describedInt({ place: 'relation-map' })] : [];
  const inline = describeRecord(structure, rows);
  if (!inline) return [...describeOpaque(structure, rows), ...relation];

  const inlineId = hasIdList(header, file.length) ? undefined : inline[header.idIndex];
  if (inlineId?.type !== 'int' || inlineId.count > 1) {
    return [describedInt({ ...ID, place: 'id-list' }), ...inline, ...relation];
  }
  return [...inline.with(header.idIndex, describedInt(ID)), ...relation];
}
