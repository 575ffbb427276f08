import { FileError } from '../../common/errors';
import { damaged } from '../bytes';
import { bunzip2 } from '../compression/bunzip2';
import { explode } from '../compression/explode';
import { inflateZlib } from '../compression/inflate';
import type { Decoder } from '../compression/unpack';

export const MethodByte = { zlib: 0x02, pkware: 0x08, bzip2: 0x10 } as const;
/** A value of its own, although it looks like zlib and bzip2 together. */
const LZMA = 0x12;

const DECODERS = new Map<number, Decoder>([
  [MethodByte.zlib, inflateZlib],
  [MethodByte.pkware, explode],
  [MethodByte.bzip2, bunzip2],
]);

const NAMES_BY_BIT = [
  'Huffman',
  'zlib',
  'unknown',
  'PKWARE',
  'bzip2',
  'sparse',
  'mono ADPCM',
  'stereo ADPCM',
];

function methodName(method: number): string {
  if (method === LZMA) return 'LZMA';
  return NAMES_BY_BIT.filter((_, bit) => method & (1 << bit)).join(' + ') || 'unknown';
}

/** Compressed data starts with a byte that names its method, which can differ from sector to sector. */
export const decodeByMethodByte: Decoder = (input, capacity, extent) => {
  const method = input[0];
  if (method === undefined) throw damaged('Its compressed data is empty.');
  const decode = DECODERS.get(method);
  if (decode) return decode(input.subarray(1), capacity, extent);
  throw new FileError(
    'unsupported',
    `It is compressed with method 0x${method.toString(16).toUpperCase().padStart(2, '0')} (${methodName(method)}), ` +
      'which the viewer does not read. Extract it with an MPQ tool, or pack it with zlib.',
  );
};
