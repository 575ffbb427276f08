import type { ByteSource } from '../common/byte-source';
import { magicOf } from './bytes';
import { checkTableBytes } from './limits';
import type { TableFile, TableFormat, TableHeader } from './table-file';
import { wdbc } from './wdbc';

const TABLE_MAGIC = /^(WDB[C2-6]|WCH2|WDC[1-5]|1SLC)$/;

/** Whether the bytes start like a table in a format that the viewer reads. */
export function isTableMagic(bytes: Uint8Array): boolean {
  return TABLE_MAGIC.test(magicOf(bytes));
}

/** Holds the longest header (204 bytes) and the headers of some 90 sections after it. */
const HEAD_BYTES = 4096;

async function formatOf(head: Uint8Array): Promise<TableFormat> {
  if (!isTableMagic(head)) throw (await import('./other-formats')).refusalOf(head);
  if (magicOf(head) === 'WDBC') return wdbc;
  // Most visitors bring only .dbc files, so the DB2 family stays out of the first load.
  const { db2Format } = await import('./db2/db2-table');
  return db2Format(magicOf(head));
}

async function inspect(source: ByteSource): Promise<{ format: TableFormat; header: TableHeader }> {
  const head = await source.read(0, Math.min(HEAD_BYTES, source.size));
  const format = await formatOf(head);
  checkTableBytes(source.size);
  return { format, header: format.readHeader(head, source.size) };
}

/** Recognizes a table by its content, with one small read. Rejects with a `FileError`. */
export async function readTableHeader(source: ByteSource): Promise<TableHeader> {
  const { header } = await inspect(source);
  return header;
}

/** Reads the whole file, once its header has passed the limits. Rejects with a `FileError`. */
export async function openTable(source: ByteSource, hasPassed = false): Promise<TableFile> {
  if (!hasPassed) await inspect(source);
  const bytes = await source.read(0, source.size);
  return (await formatOf(bytes)).open(bytes);
}
