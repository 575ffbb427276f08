export function haveSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const viewA = new DataView(a.buffer, a.byteOffset, a.length);
  const viewB = new DataView(b.buffer, b.byteOffset, b.length);
  const wordsEnd = a.length - (a.length % 4);
  for (let at = 0; at < wordsEnd; at += 4)
    if (viewA.getInt32(at, true) !== viewB.getInt32(at, true)) return false;
  return a.subarray(wordsEnd).every((byte, at) => byte === b[wordsEnd + at]);
}
