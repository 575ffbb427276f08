import { FileError } from '../common/errors';
import { magicOf } from './bytes';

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

/** By their first bytes in hex. */
const PACKED: Readonly<Record<string, string>> = {
  '37 7A BC AF': 'a 7z archive',
  '52 61 72 21': 'a RAR archive',
  '1F 8B 08': 'packed with gzip',
  'FD 37 7A 58': 'packed with xz',
  '28 B5 2F FD': 'packed with Zstandard',
};
/** PNG, JPEG, GIF, BLP1 and BLP2. */
const PICTURE = /^(89 50 4E 47|FF D8 FF|47 49 46 38|42 4C 50 3[12])/;

function firstBytes(head: Uint8Array): string {
  return Array.from(head.subarray(0, 4), (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(
    ' ',
  );
}

/** For a file that is packed in a way that the viewer does not unpack. */
export function packedRefusal(head: Uint8Array): FileError | undefined {
  const [, what] = Object.entries(PACKED).find(([start]) => firstBytes(head).startsWith(start)) ?? [];
  if (what === undefined) return undefined;
  return new FileError(
    'unsupported',
    `This is ${what}, which the viewer does not unpack. Unpack it with a tool such as 7-Zip and drop the files, or pack them as a zip.`,
  );
}

/** Says what a file is, given its first bytes, when it is not a table that can be read. */
export function refusalOf(head: Uint8Array): FileError {
  const magic = magicOf(head);
  const declined = DECLINED.find(({ pattern }) => pattern.test(magic));
  if (declined) return new FileError('unsupported', declined.explain(magic));

  const packed = packedRefusal(head);
  if (packed) return packed;

  const text = new TextDecoder().decode(head);
  const lookalike = LOOKALIKES.find(({ pattern }) => pattern.test(text));
  if (lookalike) return new FileError('not-a-table', lookalike.explain(magic));

  if (head.length === 0) return new FileError('not-a-table', 'The file is empty.');
  const hex = firstBytes(head);
  if (PICTURE.test(hex)) return new FileError('not-a-table', 'This is a picture, not a client table.');
  return new FileError(
    'not-a-table',
    `This is not a client table: it starts with the bytes ${hex}, where a table has a ` +
      'signature such as WDBC, WDB2 or WDC3.',
  );
}
