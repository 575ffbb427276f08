import type { Notice } from '../../common/problem';
import { hexWord } from '../../common/wording';
import { checkCellCount, checkRowCount } from '../limits';
import { checkFieldLimits } from '../stored-fields';
import type { CellReader, StoredField, TableFile, TableFormat, TableHeader } from '../table-file';
import { joinStrings, listedCell } from './cells';
import { GENERATION, hasFlag, hasIdList, readDb2Header, type Db2Header } from './db2-header';
import { denseCells } from './dense-cells';
import { describeFields } from './describe-fields';
import { encryptionNotices, palletNotices, sizeNotices } from './file-notices';
import { matchFields } from './match-fields';
import { readRows, type Rows } from './rows';
import { sparseCells } from './sparse-cells';
import { COPY_ENTRY_SIZE, ID_SIZE, OFFSET_MAP_ENTRY_SIZE, type Db2Structure } from './structure';
import { readWdbStructure } from './wdb-structure';
import { wdb2 } from './wdb2';
import { readSectionedStructure, readSectionHeaders, readWdc1Structure } from './wdc-structure';

/** Records and copies, each as far as the file has room for them. Rows that turn out to be encrypted count. */
function estimateRows(header: Db2Header, head: Uint8Array, size: number): number {
  const room = size - header.size;
  const leastPerRecord = hasFlag(header, 'sparse') ? OFFSET_MAP_ENTRY_SIZE : header.recordSize || ID_SIZE;
  const records = Math.min(header.recordCount, Math.floor(room / leastPerRecord));
  const sections = readSectionHeaders(header, head.subarray(header.size));
  const copySize = sections.reduce((sum, section) => sum + section.copySize, header.copySize);
  return records + Math.floor(Math.min(copySize, room - records * leastPerRecord) / COPY_ENTRY_SIZE);
}

function identifyLayout(
  header: Db2Header,
): Pick<TableHeader, 'matchBy' | 'layoutHash' | 'buildNumber' | 'version'> {
  if (header.generation < GENERATION.WDB5) return { matchBy: 'cells-and-size', buildNumber: header.build };
  if (header.build > 0) return { matchBy: 'size', buildNumber: header.build };

  const byHash = { matchBy: 'layout-hash', layoutHash: hexWord(header.layoutHash) } as const;
  const parts = /(\d+)_(\d+)_(\d+)_(\d+)/.exec(header.schemaText)?.slice(1);
  return parts ? { ...byHash, version: parts.join('.'), buildNumber: Number(parts[3]) } : byHash;
}

/** What the layers above need from a header. Refuses a table that is past a limit. */
function summarize(header: Db2Header, head: Uint8Array, size: number): TableHeader {
  const rowCount = estimateRows(header, head, size);
  checkRowCount(rowCount);
  const fieldCount = header.generation === GENERATION.WDB6 ? header.totalFieldCount : header.fieldCount;
  // A count that the file has no room for is damage, which opening the file reports.
  if (header.fieldCount * 4 <= size) checkCellCount(header.fieldCount);
  return {
    format: header.magic,
    ...identifyLayout(header),
    rowCount,
    fieldCount,
    recordSize: header.recordSize,
    hasIdList: hasIdList(header, size),
    tableHash: hexWord(header.tableHash),
    localeMask: header.locale,
  };
}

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
function openDb2Table(file: Uint8Array): TableFile {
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

const legionAndLater: TableFormat = {
  readHeader: (head, size) => summarize(readDb2Header(head), head, size),
  open: openDb2Table,
};

export function db2Format(magic: string): TableFormat {
  return magic === 'WDB2' || magic === 'WCH2' ? wdb2 : legionAndLater;
}
