import type { BitSpan, CellReader, RecordIndex, StoredField } from '../table-file';
import { bitsAt, listedCell, noSpan, notAString, numberCell, stringCell, type RawCell } from './cells';
import type { MatchedField } from './match-fields';
import { createKeyIndex, type Rows } from './rows';
import type { CommonStorage, Db2Structure, FieldStorage } from './structure';

export function commonCell({ ids, values, fallback }: CommonStorage, { sourceIds }: Rows): RawCell {
  const find = createKeyIndex(ids);
  function low(row: RecordIndex): number {
    const entry = find(sourceIds[row] ?? 0);
    return entry < 0 ? fallback : (values[entry] ?? 0);
  }
  return { low, bitCount: 32, extendsSign: false, span: noSpan };
}

/** WDB5 and WDB6 store a column in fewer bytes than it declares when its values allow. */
export function extendsPlainSign(field: StoredField): boolean {
  return field.type === 'int' && field.signed && !field.isId;
}

function rawCell(file: Uint8Array, rows: Rows, { field, storage }: MatchedField, element: number): RawCell {
  if (storage.kind === 'common') return commonCell(storage, rows);
  const { bitCount } = storage;
  const bitOffset = storage.bitOffset + (storage.kind === 'plain' ? element * bitCount : 0);
  const place: BitSpan = { bitOffset, bitCount };
  const span = (): BitSpan => place;
  const stored = bitsAt(file, rows.starts, bitOffset, bitCount);
  if (storage.kind !== 'pallet') {
    return {
      ...stored,
      span,
      extendsSign: storage.kind === 'packed' ? storage.signed : extendsPlainSign(field),
    };
  }
  const { values, count } = storage;
  const { low: index } = stored;
  return { low: (row) => values[index(row) * count + element] ?? 0, bitCount: 32, extendsSign: false, span };
}

function stringOffsetIn(storage: FieldStorage, element: number): number | undefined {
  if (storage.kind === 'plain') return (storage.bitOffset + element * storage.bitCount) / 8;
  return storage.kind === 'common' && storage.declared?.type === 'string' ? 0 : undefined;
}

/** The readers of one field of a table whose records are all of one size. */
export function denseCells(
  structure: Db2Structure,
  rows: Rows,
  matched: MatchedField,
  holdsId: boolean,
): CellReader[] {
  const { field, storage } = matched;
  return Array.from({ length: field.count }, (_, element) => {
    const raw = rawCell(structure.file, rows, matched, element);
    if (field.type === 'string') {
      const byteOffset = stringOffsetIn(storage, element);
      return byteOffset === undefined ? notAString(raw) : stringCell(structure, rows, raw, byteOffset);
    }
    // A copy shares its source's record, but not its ID.
    if (holdsId && element === 0 && field.isId) return listedCell(rows.ids, field, raw.span);
    return numberCell(raw, field);
  });
}
