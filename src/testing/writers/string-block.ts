export interface StringBlock {
  /** The text's offset in the block. Equal texts share one, and the empty text is at 0. */
  add(text: string): number;
  bytes(): Uint8Array;
}

export function createStringBlock(): StringBlock {
  const encoder = new TextEncoder();
  const offsets = new Map<string, number>([['', 0]]);
  let buffer = new Uint8Array(256);
  let size = 1;

  function add(text: string): number {
    const known = offsets.get(text);
    if (known !== undefined) return known;
    // A UTF-16 unit takes at most three bytes.
    const needed = size + text.length * 3 + 1;
    if (needed > buffer.length) {
      const larger = new Uint8Array(needed * 2);
      larger.set(buffer);
      buffer = larger;
    }
    const offset = size;
    size += encoder.encodeInto(text, buffer.subarray(offset)).written + 1;
    offsets.set(text, offset);
    return offset;
  }

  return { add, bytes: () => buffer.subarray(0, size) };
}
