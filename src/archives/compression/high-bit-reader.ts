import { damaged } from '../bytes';

/** Reads bits highest first, as bzip2 writes them. */
export class HighBitReader {
  private readonly bytes: Uint8Array;
  private next = 0;
  private buffer = 0;
  private count = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Up to 24 bits. */
  read(length: number): number {
    for (; this.count < length; this.count += 8) {
      const byte = this.bytes[this.next++];
      if (byte === undefined) throw damaged('Its bzip2 data is cut short.');
      this.buffer = (this.buffer << 8) | byte;
    }
    this.count -= length;
    return (this.buffer >>> this.count) & ((1 << length) - 1);
  }

  /** An even number of bits, up to 48. */
  readWide(length: number): number {
    const half = length / 2;
    return this.read(half) * 2 ** half + this.read(half);
  }
}
