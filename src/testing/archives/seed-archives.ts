import { joinBytes } from '../../formats/bytes';
import { ZipMethod } from '../../archives/zip/open-zip';
import { u32 } from './fields';
import { MPQ_METHODS, type MpqFile } from './mpq-block';
import { writeMpq } from './write-mpq';
import { writeZip } from './write-zip';

/** A WDBC file of two integer columns, with enough repetition for every method to shrink it. */
export function seedTable(rows: number): Uint8Array {
  const records = Array.from({ length: rows }, (_, row) => u32(row + 1, (row % 7) - 1));
  return joinBytes([new TextEncoder().encode('WDBC'), u32(rows, 2, 8, 1), ...records, Uint8Array.of(0)]);
}

/** The table that the archive without a listfile must be asked for. */
export const SEED_TABLE_NAME = 'Map';

/** Small valid archives by file name, which between them take every path through the readers. */
export function seedArchives(): Map<string, Uint8Array> {
  const file = { path: `DBFilesClient/${SEED_TABLE_NAME}.dbc`, bytes: seedTable(100) };
  const marked: MpqFile[] = [
    { path: 'DBFilesClient/Lock.dbc', bytes: new Uint8Array(), state: 'deleted' },
    { path: 'DBFilesClient/Item.db2', bytes: seedTable(1), state: 'patch' },
  ];
  const archives = new Map<string, Uint8Array>();
  for (const method of MPQ_METHODS) {
    archives.set(`${method}.MPQ`, writeMpq([{ ...file, method }], { version: 1, sectorShift: 0 }));
    archives.set(
      `${method}-single-unit.MPQ`,
      writeMpq([{ ...file, method, singleUnit: true }], { version: 3 }),
    );
  }
  archives.set('encrypted.MPQ', writeMpq([{ ...file, encryption: 'adjusted key' }], { listfile: false }));
  archives.set('update.MPQ', writeMpq([file, ...marked], { version: 4 }));
  for (const [name, method] of Object.entries(ZipMethod))
    archives.set(`${name}.zip`, writeZip([{ ...file, method }]));
  archives.set('zip64.zip', writeZip([file], { zip64: true, comment: 'A comment' }));
  return archives;
}

/** An MPQ of seed tables, by file name: each with so many rows, or a marker in its place. */
export function seedPatch(tables: Readonly<Record<string, number | 'deleted' | 'patch'>>): Uint8Array {
  return writeMpq(
    Object.entries(tables).map(([name, rows]): MpqFile => {
      const path = `DBFilesClient/${name}`;
      return typeof rows === 'number'
        ? { path, bytes: seedTable(rows) }
        : { path, bytes: seedTable(1), state: rows };
    }),
  );
}
