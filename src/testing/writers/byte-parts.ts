export { joinBytes, totalLength } from '../../formats/bytes';

/** Sets bits in bytes that are still zero there, lowest bit first. */
export function putBits(bytes: Uint8Array, bitOffset: number, bitCount: number, value: bigint): void {
  let rest = BigInt.asUintN(bitCount, value) << BigInt(bitOffset % 8);
  for (let at = Math.floor(bitOffset / 8); rest > 0n; at++, rest >>= 8n) {
    bytes[at] = (bytes[at] ?? 0) | Number(rest & 0xffn);
  }
}

/** Little-endian integers of `bitCount` bits each. */
export function integers(bitCount: number, values: readonly (number | bigint)[]): Uint8Array {
  const bytes = new Uint8Array((values.length * bitCount) / 8);
  values.forEach((value, index) => putBits(bytes, index * bitCount, bitCount, BigInt(value)));
  return bytes;
}

export function words(...values: number[]): Uint8Array {
  return integers(32, values);
}

export function textBytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
