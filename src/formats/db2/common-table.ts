import { viewOf } from '../bytes';
import { checkCellCount } from '../check-limits';
import type { Notice } from '../notice';
import { counted, damageNotice } from '../wording';
import { wordColumn } from './blocks';
import type { Db2Header } from './db2-header';
import { readBits } from './read-bits';
import { type CommonStorage, ID_SIZE } from './structure';

/** By the type byte that precedes each field's entries. */
const VALUE_TYPES: readonly CommonStorage['declared'][] = [
  { type: 'string', bits: 32 },
  { type: 'int', bits: 16 },
  { type: 'int', bits: 8 },
  { type: 'float', bits: 32 },
  { type: 'int', bits: 32 },
];

/** A 32-bit entry count and the type byte. */
const FIELD_HEADER_SIZE = 5;

const NO_WORDS: Uint32Array = new Uint32Array(0);
const UNREADABLE: CommonStorage = { kind: 'common', count: 1, ids: NO_WORDS, values: NO_WORDS, fallback: 0 };

/** Undefined unless the walk ends exactly at the table's end. */
function walk(table: Uint8Array, fieldCount: number, isPadded: boolean): CommonStorage[] | undefined {
  const view = viewOf(table);
  const fields: CommonStorage[] = [];
  // The table opens with the field count once more.
  let at = 4;
  while (fields.length < fieldCount && at + FIELD_HEADER_SIZE <= table.length) {
    const declared = VALUE_TYPES[view.getUint8(at + 4)];
    if (!declared) return undefined;
    const entrySize = ID_SIZE + (isPadded ? 4 : declared.bits / 8);
    const start = at + FIELD_HEADER_SIZE;
    at = start + view.getUint32(at, true) * entrySize;

    const ids = wordColumn(table.subarray(start, at), entrySize);
    const values = ids.map((_, entry) =>
      readBits(table, start + entry * entrySize + ID_SIZE, 0, declared.bits),
    );
    fields.push({ kind: 'common', count: 1, ids, values, fallback: 0, declared });
  }
  return fields.length === fieldCount && at === table.length ? fields : undefined;
}

/** The fields of a WDB6 file that exist only in its common data table. They follow the record's own. */
export function readCommonTable(table: Uint8Array, header: Db2Header, notices: Notice[]): CommonStorage[] {
  const { fieldCount, totalFieldCount } = header;
  if (totalFieldCount <= fieldCount) return [];
  checkCellCount(totalFieldCount);
  const length = totalFieldCount - fieldCount;
  if (header.commonSize === 0) return Array.from({ length }, () => UNREADABLE);

  // Values have their own width in 7.2 and take four bytes from 7.3, and the header does not say which.
  const fields = walk(table, totalFieldCount, true) ?? walk(table, totalFieldCount, false);
  if (fields) return fields.slice(fieldCount);
  notices.push(
    damageNotice(
      `The common data table's ${counted(table.length, 'byte')} do not add up to lists for ` +
        `${counted(totalFieldCount, 'field')}. The last ${counted(length, 'column')}, stored there, show 0.`,
    ),
  );
  return Array.from({ length }, () => UNREADABLE);
}
