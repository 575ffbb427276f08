import CRC32 from 'crc-32';

export function zipCrc(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

// Zip's polynomial, but bzip2 takes the bits of a byte highest first.
const BZIP2_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
});

export function bzip2Crc(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc << 8) ^ (BZIP2_TABLE[(crc >>> 24) ^ (bytes[at] ?? 0)] ?? 0);
  }
  return ~crc >>> 0;
}

const ADLER_MODULUS = 65_521;
/** Keeps both sums below 2^31 between reductions. */
const ADLER_RUN = 2048;

export function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let start = 0; start < bytes.length; start += ADLER_RUN) {
    const end = Math.min(start + ADLER_RUN, bytes.length);
    for (let at = start; at < end; at++) {
      low += bytes[at] ?? 0;
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 0x10000 + low;
}
