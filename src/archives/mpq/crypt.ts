import { viewOf } from '../../formats/bytes';

/** A name's hashes come from four rows of one table, and the cipher uses the fifth. */
export const HashRow = { slot: 0, checkA: 1, checkB: 2, key: 3 } as const;
const CIPHER_ROW = 4;
const BACKSLASH = 0x5c;

function makeCryptTable(): Uint32Array {
  let seed = 0x00100001;
  const draw = (): number => {
    seed = (seed * 125 + 3) % 0x2aaaab;
    return seed & 0xffff;
  };
  const table = new Uint32Array(5 * 256);
  for (let column = 0; column < 256; column++) {
    for (let row = 0; row < 5; row++) table[row * 256 + column] = (draw() << 16) | draw();
  }
  return table;
}

const CRYPT_TABLE = makeCryptTable();

/** Names match whatever their case and their kind of slash. */
function normalize(byte: number): number {
  if (byte >= 0x61 && byte <= 0x7a) return byte - 0x20;
  return byte === 0x2f ? BACKSLASH : byte;
}

export function hashName(name: Uint8Array, row: (typeof HashRow)[keyof typeof HashRow]): number {
  let hash = 0x7fed7fed;
  let seed = 0xeeeeeeee | 0;
  for (const byte of name) {
    const character = normalize(byte);
    hash = (CRYPT_TABLE[row * 256 + character] ?? 0) ^ (hash + seed);
    seed = (33 * seed + hash + character + 3) | 0;
  }
  return hash >>> 0;
}

const encoder = new TextEncoder();

export function nameBytes(name: string): Uint8Array {
  return encoder.encode(name);
}

export const HASH_TABLE_KEY: number = hashName(nameBytes('(hash table)'), HashRow.key);
export const BLOCK_TABLE_KEY: number = hashName(nameBytes('(block table)'), HashRow.key);

/** A file's key comes from its name without the folders. */
export function nameKey(name: Uint8Array): number {
  const folderEnd = name.findLastIndex((byte) => normalize(byte) === BACKSLASH);
  return hashName(name.subarray(folderEnd + 1), HashRow.key);
}

/** Works on a copy. The cipher covers whole 32-bit words, and leaves up to three last bytes as they are. */
export function applyCipher(
  direction: 'encrypt' | 'decrypt',
  input: Uint8Array,
  firstKey: number,
): Uint8Array {
  const bytes = new Uint8Array(input);
  const view = viewOf(bytes);
  const decrypting = direction === 'decrypt';
  let key = firstKey | 0;
  let seed = 0xeeeeeeee | 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    seed = (seed + (CRYPT_TABLE[CIPHER_ROW * 256 + (key & 0xff)] ?? 0)) | 0;
    const before = view.getInt32(at, true);
    const after = before ^ (key + seed);
    view.setInt32(at, after, true);
    key = ((~key << 21) + 0x11111111) | (key >>> 11);
    seed = (33 * seed + (decrypting ? after : before) + 3) | 0;
  }
  return bytes;
}
