import { hexWord } from '../common/wording';

/** The client's own string hash mixes in one of these for each half of a byte. */
const NIBBLE_WORDS: readonly number[] = [
  0x486e26ee, 0xdcaa16b3, 0xe1918eef, 0x202dafdb, 0x341c7dc7, 0x1c365303, 0x40ef2d37, 0x65fd5e49, 0xd6057177,
  0x904ece93, 0x1c38024f, 0x98fd323b, 0xe3061ae7, 0xa39b0fa1, 0x9797f25f, 0xe4444563,
];

/** The hash that a DB2 header holds for a table's name (no path, no extension), as eight hex digits. */
export function tableHash(name: string): string {
  let hash = 0x7fed7fed;
  let seed = 0xeeeeeeee;
  for (const byte of new TextEncoder().encode(name.toUpperCase())) {
    hash = (hash + seed) ^ ((NIBBLE_WORDS[byte >> 4] ?? 0) - (NIBBLE_WORDS[byte & 15] ?? 0));
    seed = (33 * seed + hash + byte + 3) | 0;
  }
  return hexWord(hash);
}
