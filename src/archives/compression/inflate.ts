import { Inflate, inflateSync } from 'fflate';
import { viewOf } from '../../formats/bytes';
import { damaged } from '../bytes';
import { adler32 } from './checksums';
import { Output, type Decoder } from './unpack';

/** The most bytes that one byte of deflate data can stand for. */
export const MAX_DEFLATE_RATIO = 1032;
/** fflate cannot be stopped within a chunk, so this bounds the wasted work at 16 MiB. */
const CHUNK_BYTES = 16_384;
/** A stored block is at most 64 KiB; after twice that with no output, the stream has ended. */
const MAX_IDLE_BYTES = 131_072;

function inflateInChunks(input: Uint8Array, capacity: number): Uint8Array {
  const output = new Output(capacity);
  let idleBytes = 0;
  const inflater = new Inflate((bytes) => {
    output.append(bytes);
    idleBytes = bytes.length > 0 ? 0 : idleBytes + CHUNK_BYTES;
  });
  for (let at = 0; at < input.length; at += CHUNK_BYTES) {
    inflater.push(input.subarray(at, at + CHUNK_BYTES));
    if (output.isFull || idleBytes > MAX_IDLE_BYTES) break;
  }
  return output.bytes();
}

export const inflate: Decoder = (input, capacity, extent) => {
  try {
    if (extent === 'start' || input.length > CHUNK_BYTES) return inflateInChunks(input, capacity);
    // A table is thousands of small sectors, and the streaming inflater allocates 160 KiB for each.
    return inflateSync(input, { out: new Uint8Array(Math.min(capacity, input.length * MAX_DEFLATE_RATIO)) });
  } catch (error) {
    throw damaged(
      `Its deflate data is damaged (${error instanceof Error ? error.message : 'no cause given'}).`,
    );
  }
};

/** The checksum follows the stream, and padding may follow the checksum. */
function holdsChecksum(input: Uint8Array, checksum: number): boolean {
  const view = viewOf(input);
  for (let at = input.length - 4; at >= 0; at--) {
    if (view.getUint32(at) === checksum) return true;
  }
  return false;
}

/** Two bytes of header, deflate data, and a big-endian Adler-32 that fflate would not check. */
export const inflateZlib: Decoder = (input, capacity, extent) => {
  const bytes = inflate(input.subarray(2), capacity, extent);
  if (extent === 'whole' && bytes.length < capacity && !holdsChecksum(input, adler32(bytes))) {
    throw damaged('Its zlib data does not match its checksum.');
  }
  return bytes;
};
