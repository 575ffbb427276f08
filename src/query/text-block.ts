import { NO_STRING } from '../formats/table-file';

/** A label that `TextDecoder` knows. Stock files are UTF-8; old editors saved in the system's code page. */
export type TextEncoding =
  | 'utf-8'
  | 'windows-1252'
  | 'windows-1251'
  | 'windows-1250'
  | 'gbk'
  | 'big5'
  | 'euc-kr';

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
}

export function createTextBlock(bytes: Uint8Array, encoding: TextEncoding): TextBlock {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const isEmpty = (offset: number): boolean => offset === NO_STRING || !bytes[offset];

  function bytesAt(offset: number): Uint8Array {
    if (isEmpty(offset)) return bytes.subarray(0, 0);
    const end = bytes.indexOf(0, offset);
    return bytes.subarray(offset, end < 0 ? bytes.length : end);
  }

  return {
    bytes,
    encoding,
    isBad: (offset) => offset < NO_STRING || (offset > 0 && offset >= bytes.length),
    isEmpty,
    bytesAt,
    at: (offset) => (isEmpty(offset) ? '' : decoder.decode(bytesAt(offset))),
  };
}
