import { FileError } from '../../common/errors';
import { formatCount } from '../../common/wording';
import { damaged } from '../bytes';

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

/**
 * Decodes until the stream ends or `capacity` bytes are out. With the extent `start`, the input may be cut
 * short, and a checksum at its end is not looked for.
 */
export type Decoder = (input: Uint8Array, capacity: number, extent: 'whole' | 'start') => Uint8Array;

/** One compressed stream, which can only be decoded from its start. */
export interface PackedStream {
  readonly storedSize: number;
  readonly size: number;
  readonly decode: Decoder;
  /** The first `length` stored bytes. */
  readStored(length: number): Promise<Uint8Array>;
}

/** Covers the code tables at the start of a stream. */
const STREAM_PREAMBLE = 4096;
/** Takes a bzip2 stream, which yields nothing before the end of its first block, there in a few steps. */
const RETRY_GROWTH = 8;

export function unpackWhole(decode: Decoder, input: Uint8Array, size: number): Uint8Array {
  // One byte to spare shows a stream that runs on, without following it.
  const bytes = decode(input, size + 1, 'whole');
  if (bytes.length > size)
    throw damaged(`Its data unpacks to more than the ${formatCount(size)} bytes declared.`);
  if (bytes.length < size) {
    throw damaged(
      `Its data unpacks to ${formatCount(bytes.length)} bytes, but ${formatCount(size)} are declared.`,
    );
  }
  return bytes;
}

/** At least the first `length` bytes, from as little of the stream as will give them. */
export async function unpackStart(stream: PackedStream, length: number): Promise<Uint8Array> {
  const { storedSize, size, decode } = stream;
  // Whole words, as a cipher over the stored bytes works on those.
  let inputLength = 4 * Math.ceil(length / 2) + STREAM_PREAMBLE;
  for (let enough = length >= size; !enough; inputLength *= RETRY_GROWTH) {
    enough = inputLength >= storedSize;
    const input = await stream.readStored(Math.min(inputLength, storedSize));
    try {
      const bytes = decode(input, length, 'start');
      if (bytes.length === length) return bytes;
    } catch (error) {
      // Input that we cut short looks damaged.
      if (enough || !(error instanceof FileError && error.kind === 'damaged')) throw error;
    }
  }
  return unpackWhole(decode, await stream.readStored(storedSize), size);
}
