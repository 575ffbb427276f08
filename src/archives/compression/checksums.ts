function crcTable(shiftOneBit: (crc: number) => number, firstShift: number): Int32Array {
  return Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte << firstShift;
    for (let bit = 0; bit < 8; bit++) crc = shiftOneBit(crc);
    return crc;
  });
}

// One polynomial: zip takes the bits of a byte lowest first, and bzip2 highest first.
const ZIP_TABLE = crcTable((crc) => (crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1), 0);
const BZIP2_TABLE = crcTable((crc) => (crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1), 24);

export function zipCrc(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (ZIP_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0);
  }
  return ~crc >>> 0;
}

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
