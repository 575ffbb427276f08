import type { ENCODINGS } from '../common/encodings';
import { NO_STRING } from '../formats/table-file';

export type TextEncoding = (typeof ENCODINGS)[number]['value'];

/** A file's strings, decoded one at a time from any offset. */
export interface TextBlock {
  readonly bytes: Uint8Array;
  readonly encoding: TextEncoding;
  /** The offset lies outside the block. */
  isBad(offset: number): boolean;
  isEmpty(offset: number): boolean;
  bytesAt(offset: number): Uint8Array;
  /** Empty for a bad offset. */
  at(offset: number): string;
  decode(text: Uint8Array): string;
  /** Whether decoding loses nothing. */
  isValid(text: Uint8Array): boolean;
}

export function createTextBlock(bytes: Uint8Array, encoding: TextEncoding): TextBlock {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const strictDecoder = new TextDecoder(encoding, { fatal: true });
  const isEmpty = (offset: number): boolean => offset === NO_STRING || !bytes[offset];

  function bytesAt(offset: number): Uint8Array {
    if (isEmpty(offset)) return bytes.subarray(0, 0);
    const end = bytes.indexOf(0, offset);
    return bytes.subarray(offset, end < 0 ? bytes.length : end);
  }

  function isValid(text: Uint8Array): boolean {
    try {
      strictDecoder.decode(text);
      return true;
    } catch {
      return false;
    }
  }

  return {
    bytes,
    encoding,
    isBad: (offset) => offset < NO_STRING || (offset > 0 && offset >= bytes.length),
    isEmpty,
    bytesAt,
    isValid,
    decode: (text) => decoder.decode(text),
    at: (offset) => (isEmpty(offset) ? '' : decoder.decode(bytesAt(offset))),
  };
}

// Small enough that one accented letter slows the decoding of few other strings.
const CHUNK_BYTES = 1 << 12;

/** As `at`, for ascending offsets. A call to the decoder costs more than a short string, so it takes many at once. */
export function ascendingReader(block: TextBlock): (offset: number) => string {
  const { bytes } = block;
  const decoder = new TextDecoder(block.encoding, { ignoreBOM: true });
  let [from, to, chunk] = [0, 0, ''];
  return (offset) => {
    if (block.isEmpty(offset)) return '';
    if (offset < from || offset >= to) {
      [from, to] = [offset, bytes.indexOf(0, offset + CHUNK_BYTES) + 1 || bytes.length];
      chunk = decoder.decode(bytes.subarray(from, to));
    }
    const isByteForByte = chunk.length === to - from;
    if (!isByteForByte) return block.at(offset);
    const end = chunk.indexOf('\0', offset - from);
    return chunk.slice(offset - from, end < 0 ? undefined : end);
  };
}
