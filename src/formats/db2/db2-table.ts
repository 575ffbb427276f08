import { checkFieldLimits } from '../stored-fields';
import type { Notice } from '../notice';
import type { CellReader, StoredField, TableFile } from '../table-file';
import { type Db2Header, GENERATION, hasFlag, hasIdList, readDb2Header } from './db2-header';
import { denseCells } from './dense-cells';
import { describeFields } from './describe-fields';
import { encryptionNotices, palletNotices, sizeNotices } from './file-notices';
import { matchFields } from './match-fields';
import { readRows, type Rows } from './rows';
import { sparseCells } from './sparse-cells';
import { joinStrings } from './string-cells';
import type { Db2Structure } from './structure';
import { summarize } from './summarize';
import { listedCell } from './typed-cell';
import { readWdbStructure } from './wdb-structure';
import { readSectionedStructure, readWdc1Structure } from './wdc-structure';

function readStructure(file: Uint8Array, header: Db2Header): Db2Structure {
  if (header.generation < GENERATION.WDC1) return readWdbStructure(file, header);
  if (header.generation === GENERATION.WDC1) return readWdc1Structure(file, header);
  return readSectionedStructure(file, header);
}

function bindFields(structure: Db2Structure, rows: Rows, fields: readonly StoredField[]): CellReader[][] {
  checkFieldLimits(fields);
  const { file, header } = structure;
  const inline = fields.filter(({ place }) => place === 'record');
  const matched = matchFields(structure, inline, rows.count);
  const idIndex = hasIdList(header, file.length) ? undefined : header.idIndex;
  const cells = hasFlag(header, 'sparse')
    ? sparseCells(file, rows, matched)
    : matched.map((entry, index) => denseCells(structure, rows, entry, index === idIndex));

  const readers = cells.filter((_, index) => matched[index]?.field.type !== 'padding').values();
  return fields.map((field) => {
    if (field.type === 'padding') return [];
    if (field.place === 'record') return readers.next().value ?? [];
    return [listedCell(field.place === 'id-list' ? rows.ids : rows.relations, field)];
  });
}

/** Opens a table of any format from WDB3 on. It lists where each row lies, and decodes no cell but the IDs. */
export function openDb2Table(file: Uint8Array): TableFile {
  const header = readDb2Header(file);
  const summary = summarize(header, file, file.length);
  const structure = readStructure(file, header);
  const rowNotices: Notice[] = [];
  const rows = readRows(structure, rowNotices);
  return {
    header: summary,
    rowCount: rows.count,
    strings: joinStrings(structure),
    notices: [
      ...sizeNotices(structure, rows),
      ...structure.notices,
      ...encryptionNotices(structure),
      ...rowNotices,
      ...palletNotices(structure, rows),
    ],
    describe: () => describeFields(structure, rows),
    bind: (fields) => bindFields(structure, rows, fields),
    recordBytes(row) {
      const start = rows.starts[row] ?? 0;
      return file.subarray(start, start + (rows.lengths?.[row] ?? header.recordSize));
    },
  };
}
