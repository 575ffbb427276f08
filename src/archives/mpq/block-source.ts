import { joinBytes, viewOf } from '../../formats/bytes';
import type { ByteSource } from '../../common/byte-source';
import { formatCount } from '../../common/wording';
import { checkRange, damaged, readExactly } from '../bytes';
import { explode } from '../compression/explode';
import { type Decoder, unpackStart, unpackWhole } from '../compression/unpack';
import { memberSource } from '../archive';
import { applyCipher, nameKey } from './crypt';
import { type Block, BlockFlag } from './file-index';
import type { MpqHeader } from './header';
import { decodeByMethodByte } from './methods';

/** A file's stored data. It is cut into pieces: its sectors, or one piece if it is a single unit. */
interface StoredFile {
  readonly block: Block;
  /** What each piece but the last unpacks to. */
  readonly pieceSize: number;
  /** Undefined if the file is not compressed. */
  readonly decode: Decoder | undefined;
  read(start: number, end: number): Promise<Uint8Array>;
  /** The sector table counts as piece −1. */
  decrypt(bytes: Uint8Array, piece: number): Uint8Array;
}

export function fileKey(name: Uint8Array, block: Omit<Block, 'storedSize'>): number {
  const key = nameKey(name);
  return block.flags & BlockFlag.adjustedKey ? (key + block.offset) ^ block.size : key;
}

/** Where the pieces `first` to `last` start in the stored data, and where the last of them ends. */
async function readPieceBounds(file: StoredFile, first: number, last: number): Promise<number[]> {
  const { block, pieceSize } = file;
  const count = { length: last - first + 2 };
  if (!file.decode) return Array.from(count, (_, index) => Math.min((first + index) * pieceSize, block.size));
  if (block.flags & BlockFlag.singleUnit) return [0, block.storedSize];

  // The cipher runs from the table's start, so the entries before `first` are read too.
  const table = viewOf(file.decrypt(await file.read(0, (last + 2) * 4), -1));
  const bounds = Array.from(count, (_, index) => table.getUint32((first + index) * 4, true));
  for (const [index, bound] of bounds.entries()) {
    const previous = bounds[index - 1] ?? 0;
    if (bound < previous || bound > block.storedSize) {
      throw damaged(
        `Its sector table has the offset ${formatCount(bound)}, where one from ${formatCount(previous)} to ${formatCount(block.storedSize)} is due.`,
      );
    }
  }
  return bounds;
}

function checkSizes({ block, pieceSize, decode }: StoredFile): void {
  const sectorTableSize =
    block.flags & BlockFlag.singleUnit ? 0 : (Math.ceil(block.size / pieceSize) + 1) * 4;
  if (block.storedSize < (decode ? sectorTableSize : block.size)) {
    throw damaged(
      `It is declared as ${formatCount(block.size)} bytes, which the ${formatCount(block.storedSize)} stored cannot hold.`,
    );
  }
}

async function readRange(file: StoredFile, start: number, end: number): Promise<Uint8Array> {
  const { block, pieceSize, decode } = file;
  const first = Math.floor(start / pieceSize);
  const last = Math.floor((end - 1) / pieceSize);
  const bounds = await readPieceBounds(file, first, last);
  const [from = 0] = bounds;
  const to = bounds.at(-1) ?? 0;
  const sizeOf = (piece: number): number => Math.min(pieceSize, block.size - piece * pieceSize);
  const startInPieces = start - first * pieceSize;
  const endInPieces = end - first * pieceSize;

  // One piece can be the whole file, so no more of it is read than the range needs.
  if (first === last) {
    const stream = {
      storedSize: to - from,
      size: sizeOf(first),
      readStored: async (length: number) => file.decrypt(await file.read(from, from + length), first),
    };
    const bytes =
      decode && stream.storedSize !== stream.size
        ? await unpackStart({ ...stream, decode }, endInPieces)
        : await stream.readStored(Math.min(Math.ceil(endInPieces / 4) * 4, stream.size));
    return bytes.subarray(startInPieces, endInPieces);
  }

  const stored = await file.read(from, to);
  const pieces = bounds.slice(1).map((pieceEnd, index) => {
    const piece = first + index;
    const bytes = file.decrypt(stored.subarray((bounds[index] ?? 0) - from, pieceEnd - from), piece);
    // A piece that did not shrink is stored as it is, whatever the flags say.
    return decode && bytes.length !== sizeOf(piece) ? unpackWhole(decode, bytes, sizeOf(piece)) : bytes;
  });
  return joinBytes(pieces).subarray(startInPieces, endInPieces);
}

function decoderFor(flags: number): Decoder | undefined {
  if (flags & BlockFlag.compressed) return decodeByMethodByte;
  return flags & BlockFlag.imploded ? explode : undefined;
}

export function blockSource(
  archive: ByteSource,
  header: MpqHeader,
  name: Uint8Array,
  block: Block,
): ByteSource {
  const position = header.base + block.offset;
  const key = fileKey(name, block);
  const file: StoredFile = {
    block,
    pieceSize: block.flags & BlockFlag.singleUnit ? block.size : header.sectorSize,
    decode: decoderFor(block.flags),
    read: (start, end) => readExactly(archive, position + start, end - start, 'Its data'),
    decrypt: (bytes, piece) =>
      block.flags & BlockFlag.encrypted ? applyCipher('decrypt', bytes, key + piece) : bytes,
  };
  return memberSource(block.size, (start, end) => {
    checkRange(archive, position, block.storedSize, 'Its data');
    checkSizes(file);
    return readRange(file, start, end);
  });
}
