/** Gives a key's position, or -1. */
export type KeyIndex = (key: number) => number;

function sortedPositions(keys: Uint32Array): Uint32Array {
  const positions = keys.map((_, position) => position);
  const isSorted = keys.every((key, position) => key >= (keys[position - 1] ?? 0));
  return isSorted ? positions : positions.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || a - b);
}

/** A binary search, built on first use, at a tenth of the memory of a `Map`. The first of equal keys wins. */
export function createKeyIndex(keys: Uint32Array): KeyIndex {
  let positions: Uint32Array | undefined;
  return (key) => {
    positions ??= sortedPositions(keys);
    let low = 0;
    let high = positions.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[positions[middle] ?? 0] ?? 0) < key) low = middle + 1;
      else high = middle;
    }
    const position = positions[low];
    return position !== undefined && keys[position] === key ? position : -1;
  };
}
