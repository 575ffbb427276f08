/** Enough for an MPQ sector of the usual sizes, so that most outputs never grow. */
const FIRST_ALLOCATION = 16_385;

/** Unpacked bytes. Memory follows what really arrives, and anything past `capacity` is dropped. */
export class Output {
  length = 0;
  readonly capacity: number;
  private buffer: Uint8Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.buffer = new Uint8Array(Math.min(capacity, FIRST_ALLOCATION));
  }

  get isFull(): boolean {
    return this.length === this.capacity;
  }

  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  push(byte: number): void {
    if (this.reserve(1) === 1) this.buffer[this.length++] = byte;
  }

  repeat(byte: number, count: number): void {
    const end = this.length + this.reserve(count);
    this.buffer.fill(byte, this.length, end);
    this.length = end;
  }

  append(bytes: Uint8Array): void {
    const count = this.reserve(bytes.length);
    this.buffer.set(bytes.subarray(0, count), this.length);
    this.length += count;
  }

  /** Byte by byte, as the copy may run into its own output. */
  copyBack(distance: number, count: number): void {
    const end = this.length + this.reserve(count);
    const { buffer } = this;
    for (let at = this.length; at < end; at++) buffer[at] = buffer[at - distance] ?? 0;
    this.length = end;
  }

  /** Makes room for up to `count` more bytes, and says how many fit. */
  private reserve(count: number): number {
    const end = Math.min(this.length + count, this.capacity);
    if (end > this.buffer.length) {
      const grown = new Uint8Array(Math.min(Math.max(end, this.buffer.length * 2), this.capacity));
      grown.set(this.buffer);
      this.buffer = grown;
    }
    return end - this.length;
  }
}
