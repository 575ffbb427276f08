import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { magicOf } from './bytes';
import { checkTableBytes } from './limits';
import type { TableFile, TableFormat, TableHeader } from './table-file';
import { wdbc } from './wdbc';

const TABLE_MAGIC = /^(WDB[C2-6]|WCH2|WDC[1-5]|1SLC)$/;

interface OtherFormat {
  readonly pattern: RegExp;
  readonly explain: (magic: string) => string;
}

/** Client data in a form that the viewer does not read, by magic. */
const DECLINED: readonly OtherFormat[] = [
  {
    pattern: /^XFTH$/,
    explain: () =>
      'This is a hotfix cache (DBCache.bin), which the viewer does not read. Open the .db2 tables themselves.',
  },
  {
    pattern: /^WCH[3-8]$/,
    explain: (magic) =>
      `This is a ${magic} client cache (.adb), which the viewer does not read: of the caches it reads ` +
      'WCH2 only. Open the .db2 table of the same name.',
  },
  {
    pattern: /^WDC[6-9]$/,
    explain: (magic) => `This is a ${magic} table, a newer format than the viewer reads (up to WDC5).`,
  },
];

/** Files that get mistaken for tables, by their first bytes read as text. */
const LOOKALIKES: readonly OtherFormat[] = [
  {
    pattern: /^version https:\/\/(git-lfs|hawser)\./,
    explain: () =>
      'This is a Git LFS pointer, not the table itself. Fetch the real file with "git lfs pull", or ' +
      "download it from the repository's page.",
  },
  {
    pattern: /^\s*(VERSION\s+"|NS_\s*:|BS_\s*:|BU_\s*:|BO_\s+\d)/m,
    explain: () =>
      'This is a CAN bus database, which shares the .dbc extension, not a World of Warcraft table.',
  },
  {
    pattern: /^\s*<(!doctype html|html)/i,
    explain: () => 'This is a web page saved under the name of a table. Download the raw file instead.',
  },
  {
    pattern: /^PTCH/,
    explain: () => 'This is an incremental patch (PTCH): it holds changes to a table, not the table itself.',
  },
];

/** Whether the bytes start like a table in a format that the viewer reads. */
export function isTableMagic(bytes: Uint8Array): boolean {
  return TABLE_MAGIC.test(magicOf(bytes));
}

/** Says what a file is, given its first bytes, when it is not a table that can be read. */
function refusalOf(head: Uint8Array): FileError {
  const magic = magicOf(head);
  const declined = DECLINED.find(({ pattern }) => pattern.test(magic));
  if (declined) return new FileError('unsupported', declined.explain(magic));

  const text = new TextDecoder().decode(head);
  const lookalike = LOOKALIKES.find(({ pattern }) => pattern.test(text));
  if (lookalike) return new FileError('not-a-table', lookalike.explain(magic));

  if (head.length === 0) return new FileError('not-a-table', 'The file is empty.');
  const hex = Array.from(head.subarray(0, 4), (byte) => byte.toString(16).toUpperCase().padStart(2, '0'));
  return new FileError(
    'not-a-table',
    `This is not a client table: it starts with the bytes ${hex.join(' ')}, where a table has a ` +
      'signature such as WDBC, WDB2 or WDC3.',
  );
}

/** Holds the longest header (204 bytes) and the headers of some 90 sections after it. */
const HEAD_BYTES = 4096;

async function formatOf(head: Uint8Array): Promise<TableFormat> {
  if (!isTableMagic(head)) throw refusalOf(head);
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
export async function openTable(source: ByteSource): Promise<TableFile> {
  const { format } = await inspect(source);
  return format.open(await source.read(0, source.size));
}
