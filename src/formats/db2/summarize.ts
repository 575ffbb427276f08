import { checkCellCount, checkRowCount } from '../check-limits';
import type { TableHeader } from '../table-file';
import { hexWord } from '../wording';
import { type Db2Header, GENERATION, hasFlag, hasIdList } from './db2-header';
import { readSectionHeaders } from './section-headers';
import { COPY_ENTRY_SIZE, ID_SIZE, OFFSET_MAP_ENTRY_SIZE } from './structure';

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
export function summarize(header: Db2Header, head: Uint8Array, size: number): TableHeader {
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
