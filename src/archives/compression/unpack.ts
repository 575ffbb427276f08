import { FileError } from '../../formats/file-error';
import { figure } from '../../formats/wording';
import { damaged } from '../bytes';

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
  if (bytes.length > size) throw damaged(`Its data unpacks to more than the ${figure(size)} bytes declared.`);
  if (bytes.length < size) {
    throw damaged(`Its data unpacks to ${figure(bytes.length)} bytes, but ${figure(size)} are declared.`);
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
