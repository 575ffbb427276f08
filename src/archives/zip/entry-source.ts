import type { ByteSource } from '../../formats/byte-source';
import { viewOf } from '../../formats/bytes';
import { figure } from '../../formats/wording';
import { checkRange, damaged, readExactly } from '../bytes';
import { bunzip2 } from '../compression/bunzip2';
import { zipCrc } from '../compression/checksums';
import { inflate, MAX_DEFLATE_RATIO } from '../compression/inflate';
import { type Decoder, unpackStart } from '../compression/unpack';
import { memberSource, refusedSource } from '../member-source';
import type { ZipEntry } from './directory';
import { ZipSignature } from './directory-range';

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
    throw damaged(`Its header is not at byte ${figure(entry.position)}, where the zip's directory puts it.`);
  }
  const position =
    entry.position + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  checkRange(archive, position, entry.storedSize, 'Its data');
  return position;
}

function checkSizes({ size, storedSize }: ZipEntry, method: Method): void {
  if (size > storedSize * method.maxRatio || (!method.decode && size !== storedSize)) {
    throw damaged(
      `It is declared as ${figure(size)} bytes, which does not fit the ${figure(storedSize)} stored.`,
    );
  }
}

export function entrySource(archive: ByteSource, entry: ZipEntry): ByteSource {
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
