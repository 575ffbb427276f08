import { FileError } from './file-error';
import { counted, figure } from './wording';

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
      `${counted(headerSize, 'byte')}, and the file has ${figure(head.length)}.`,
  );
}
