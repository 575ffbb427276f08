import { joinBytes } from '../../formats/bytes';

function littleEndian(width: number, values: readonly number[]): Uint8Array {
  const fields = values.map((value) =>
    Uint8Array.from({ length: width }, (_, at) => Math.floor(value / 256 ** at)),
  );
  return joinBytes(fields);
}

export function u16(...values: number[]): Uint8Array {
  return littleEndian(2, values);
}

/** Keeps the low 32 bits of each value. */
export function u32(...values: number[]): Uint8Array {
  return littleEndian(4, values);
}

export function u64(...values: number[]): Uint8Array {
  return littleEndian(8, values);
}
