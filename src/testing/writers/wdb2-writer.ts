import { viewOf } from '../../formats/bytes';
import type { StoredField } from '../../formats/table-file';
import { tableHash } from '../../formats/table-hash';
import { writeWdbc, type RowValues } from '../../formats/write-wdbc';
import { joinBytes, textBytes, words } from './byte-parts';

export interface Wdb2Spec {
  readonly format: 'WDB2' | 'WCH2';
  /** The table's name, for its hash. */
  readonly table: string;
  readonly build: number;
  readonly fields: readonly StoredField[];
  readonly rows: readonly RowValues[];
  /** Adds index arrays, left zero, for this range of IDs. */
  readonly indexedIds?: readonly [minId: number, maxId: number];
}

const LAST_SHORT_HEADER_BUILD = 12_880;
const EN_US = 1;

/** A WDBC file's counts and contents around a longer header. */
export function writeWdb2({
  format,
  table,
  build,
  fields,
  rows,
  indexedIds,
}: Wdb2Spec): Uint8Array<ArrayBuffer> {
  const wdbc = writeWdbc(fields, rows);
  // A cache counts an array as one field.
  if (format === 'WCH2')
    viewOf(wdbc).setUint32(8, fields.filter(({ type }) => type !== 'padding').length, true);
  const [minId, maxId] = indexedIds ?? [0, 0];
  const index = new Uint8Array(indexedIds ? (maxId - minId + 1) * 6 : 0);
  return joinBytes([
    textBytes(format),
    wdbc.subarray(4, 20),
    words(Number.parseInt(tableHash(table), 16), build, 0),
    ...(build > LAST_SHORT_HEADER_BUILD ? [words(minId, maxId, EN_US, 0), index] : []),
    wdbc.subarray(20),
  ]);
}
