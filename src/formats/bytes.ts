import { FileError } from '../common/errors';
import { countOf, formatCount } from '../common/wording';

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function encodeUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function magicOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 4));
}

export function requireHeader(head: Uint8Array, headerSize: number): void {
  if (head.length >= headerSize) return;
  throw new FileError(
    'damaged',
    `The file is cut short inside its header: a ${magicOf(head)} header takes ` +
      `${countOf(headerSize, 'byte')}, and the file has ${formatCount(head.length)}.`,
  );
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(totalLength(parts));
  let end = 0;
  for (const part of parts) {
    joined.set(part, end);
    end += part.length;
  }
  return joined;
}

/** Little-endian 32-bit words. Keeps the low 32 bits of each value. */
export function wordBytes(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * words.length);
  const view = viewOf(bytes);
  for (const [index, word] of words.entries()) view.setUint32(4 * index, word, true);
  return bytes;
}

export function totalLength(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
