import { bytesSource } from '../../common/byte-source';
import { UNWATCHED } from '../../common/task';
import { listDumpTables, type DumpContents, type DumpTable } from '../../formats/dump/dump-tables';
import { openDump } from '../../formats/dump/open-dump';
import { packTable } from '../../formats/dump/pack-table';
import { formatFloat } from '../../formats/float-bits';
import type { TableFile } from '../../formats/table-file';
import { createTextBlock } from '../../query/text-block';

export type Cell = string | number | bigint | null;

/** The files are applied in the given order. */
export async function listDump(files: Readonly<Record<string, string | Uint8Array>>): Promise<DumpContents> {
  const opened = Object.entries(files).map(([path, content]) =>
    openDump(
      path,
      bytesSource(typeof content === 'string' ? new TextEncoder().encode(content) : content),
      UNWATCHED,
    ),
  );
  return listDumpTables([await Promise.all(opened)]);
}

export function cellsOf(file: TableFile): Cell[][] {
  const fields = file.describe();
  const text = createTextBlock(file.strings, 'utf-8');
  const cells = file.bind(fields).flat();
  return Array.from({ length: file.rowCount }, (_, row) =>
    cells.map(({ read, readBig, readDouble, isNull }, at) => {
      if (isNull?.(row)) return null;
      if (fields[at]?.type === 'string') return text.at(read(row));
      if (fields[at]?.type === 'float') return readDouble?.(row) ?? Number(formatFloat(read(row)));
      return readBig?.(row) ?? read(row);
    }),
  );
}

export async function rowsOf(table: DumpTable | undefined, key: readonly string[] = []): Promise<Cell[][]> {
  return table ? cellsOf(await packTable(table, key, UNWATCHED)) : [];
}
