/**
 * Up to 32 bits as an unsigned number, `bitOffset` bits past the byte at `start`, lowest bit first.
 * Bytes past the end count as zero: a packed field may end in the file's last byte.
 */
export function readBits(bytes: Uint8Array, start: number, bitOffset: number, bitCount: number): number {
  const at = start + (bitOffset >> 3);
  const shift = bitOffset & 7;
  const word =
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24);
  const spill = shift + bitCount > 32 ? (bytes[at + 4] ?? 0) << (32 - shift) : 0;
  const value = (word >>> shift) | spill;
  return (bitCount >= 32 ? value : value & ~(-1 << bitCount)) >>> 0;
}
