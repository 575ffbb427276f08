// Not @zip.js/zip.js: a drop reads the first bytes of every member, which its streams do ten times slower.
import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import type { Notice } from '../../common/problem';
import { formatCount } from '../../common/wording';
import { viewOf } from '../../formats/bytes';
import {
  memberSource,
  refusedSource,
  type Archive,
  type ArchiveMember,
  type ArchiveOptions,
} from '../archive';
import { checkRange, damaged, readExactly, withDistinctPaths } from '../bytes';
import { bunzip2 } from '../compression/bunzip2';
import { zipCrc } from '../compression/checksums';
import { inflate, MAX_DEFLATE_RATIO } from '../compression/inflate';
import { unpackStart, type Decoder } from '../compression/unpack';
import { parseDirectory, readDirectoryRange, ZipSignature, type ZipEntry } from './directory';

interface Method {
  /** The most bytes that one stored byte can stand for. */
  readonly maxRatio: number;
  readonly decode?: Decoder;
}

export const ZipMethod = { stored: 0, deflate: 8, bzip2: 12 } as const;

const METHODS = new Map<number, Method>([
  [ZipMethod.stored, { maxRatio: 1 }],
  [ZipMethod.deflate, { maxRatio: MAX_DEFLATE_RATIO, decode: inflate }],
  [ZipMethod.bzip2, { maxRatio: Number.MAX_SAFE_INTEGER, decode: bunzip2 }],
]);

const OTHER_METHOD_NAMES: Readonly<Record<number, string>> = {
  1: 'Shrink',
  6: 'Implode',
  9: 'Deflate64',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
const LOCAL_HEADER_BYTES = 30;

/** The local header repeats the name, and has extra fields of its own. */
async function findData(archive: ByteSource, entry: ZipEntry): Promise<number> {
  const header = viewOf(await readExactly(archive, entry.position, LOCAL_HEADER_BYTES, 'Its header'));
  if (header.getUint32(0, true) !== ZipSignature.localHeader) {
    throw damaged(
      `Its header is not at byte ${formatCount(entry.position)}, where the zip's directory puts it.`,
    );
  }
  const position =
    entry.position + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  checkRange(archive, position, entry.storedSize, 'Its data');
  return position;
}

function checkSizes({ size, storedSize }: ZipEntry, method: Method): void {
  if (size > storedSize * method.maxRatio || (!method.decode && size !== storedSize)) {
    throw damaged(
      `It is declared as ${formatCount(size)} bytes, which does not fit the ${formatCount(storedSize)} stored.`,
    );
  }
}

function entrySource(archive: ByteSource, entry: ZipEntry): ByteSource {
  const { size, storedSize } = entry;
  if (entry.isEncrypted) {
    return refusedSource(
      size,
      'unsupported',
      'It is protected by a password. Unpack the zip, and drop the files.',
    );
  }
  const method = METHODS.get(entry.method);
  if (!method) {
    return refusedSource(
      size,
      'unsupported',
      `It is compressed with zip method ${entry.method} (${OTHER_METHOD_NAMES[entry.method] ?? 'unknown'}), ` +
        'which the viewer does not read. Unpack the zip, and drop the files.',
    );
  }

  return memberSource(size, async (start, end) => {
    const position = await findData(archive, entry);
    checkSizes(entry, method);
    const { decode } = method;
    const readStored = (length: number): Promise<Uint8Array> =>
      readExactly(archive, position, length, 'Its data');
    const bytes = decode
      ? (await unpackStart({ size, storedSize, decode, readStored }, end)).subarray(start, end)
      : await readExactly(archive, position + start, end - start, 'Its data');
    if (bytes.length === size && zipCrc(bytes) !== entry.crc)
      throw damaged('Its data does not match its checksum.');
    return bytes;
  });
}

/** About a million files. */
const MAX_DIRECTORY_BYTES = 2 ** 27;
/** macOS stores each file's attributes under its name with `._` before it. */
const MAC_ATTRIBUTES = /(^|\/)\._[^/]*$/;

export async function openZip(
  source: ByteSource,
  endPosition: number,
  options: ArchiveOptions,
): Promise<Archive> {
  const { position, size, base } = await readDirectoryRange(source, endPosition);
  checkRange(source, position, size, 'The directory');
  if (size > MAX_DIRECTORY_BYTES) {
    throw new FileError(
      'limit',
      `Its directory has ${formatCount(size)} bytes, over the limit of ${formatCount(MAX_DIRECTORY_BYTES)}.`,
    );
  }
  const { entries, bytesRead } = parseDirectory(
    await readExactly(source, position, size, 'The directory'),
    base,
  );

  const notices: Notice[] = [];
  if (bytesRead < size) {
    const cause = `The zip's directory is damaged after ${formatCount(bytesRead)} of its ${formatCount(size)} bytes.`;
    if (entries.length === 0) throw damaged(cause);
    notices.push({
      kind: 'archive',
      severity: 'warning',
      message: `${cause} The files listed later are missing.`,
    });
  }

  const files = withDistinctPaths(entries.filter((entry) => !entry.path.endsWith('/')));
  const members = files
    .filter((entry) => !MAC_ATTRIBUTES.test(entry.path) && options.wants(entry.path))
    .map((entry): ArchiveMember => ({ path: entry.path, state: 'file', source: entrySource(source, entry) }));
  return { members, notices, hasListfile: true, passedOver: files.length - members.length };
}
