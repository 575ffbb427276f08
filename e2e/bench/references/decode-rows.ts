export interface PlainColumn {
  readonly name: string;
  readonly type: 'int' | 'float' | 'string';
  /** In bytes, within a record. */
  readonly offset: number;
}

export type PlainRow = Record<string, number | string>;

const HEADER_SIZE = 20;

/** A WDBC file as one object for each row. */
export function decodeRows(buffer: ArrayBuffer, columns: readonly PlainColumn[]): PlainRow[] {
  const view = new DataView(buffer);
  const [rowCount, recordSize] = [view.getUint32(4, true), view.getUint32(12, true)];
  const block = new Uint8Array(buffer, HEADER_SIZE + rowCount * recordSize);
  const decoder = new TextDecoder();
  const texts = new Map<number, string>();

  function textAt(start: number): string {
    let text = texts.get(start);
    if (text === undefined) {
      text = decoder.decode(block.subarray(start, block.indexOf(0, start)));
      texts.set(start, text);
    }
    return text;
  }

  // Copying a blank row is over twice as fast as adding this many keys to an empty object.
  const blank: PlainRow = Object.fromEntries(columns.map(({ name }) => [name, 0]));
  return Array.from({ length: rowCount }, (_, index) => {
    const start = HEADER_SIZE + index * recordSize;
    const row = { ...blank };
    for (const { name, type, offset } of columns) {
      if (type === 'int') row[name] = view.getInt32(start + offset, true);
      else if (type === 'float') row[name] = view.getFloat32(start + offset, true);
      else row[name] = textAt(view.getUint32(start + offset, true));
    }
    return row;
  });
}
