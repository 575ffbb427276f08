import type { NoticeKind } from '../formats/notice';
import type { RecordIndex } from '../formats/table-file';
import { storedColumns, type Table } from './table';
import type { Task } from './task';
import { valueIndex } from './value-index';

/** A fault that only a pass over the rows can find. */
export interface Finding {
  readonly kind: Extract<NoticeKind, 'duplicate-id' | 'string-offset' | 'invalid-text'>;
  readonly message: string;
  readonly rows: readonly RecordIndex[];
}

const ROWS_PER_CHECKPOINT = 1024;
const LISTED_IDS = 5;
// What fits in a filter with room to spare.
const LINKED_ROWS = 400;

/** A filter for these rows, or for the first few hundred of them. */
export function filterForRows(rows: readonly RecordIndex[]): string {
  return `#=${rows.slice(0, LINKED_ROWS).join(',')}`;
}

function rowsPhrase(rows: readonly RecordIndex[]): string {
  return rows.length === 1 ? '1 row has' : `${rows.length.toLocaleString('en-US')} rows have`;
}

function duplicateIds(table: Table): Finding[] {
  if (!table.idColumn) return [];
  const index = valueIndex(table, table.idColumn);
  const ids = index.repeated();
  if (ids.length === 0) return [];
  const rows = ids.flatMap((id) => index.all(id));
  const listed = ids.slice(0, LISTED_IDS).join(', ') + (ids.length > LISTED_IDS ? ' …' : '');
  const repeats =
    ids.length === 1
      ? `ID ${listed} occurs ${rows.length === 2 ? 'twice' : `${rows.length} times`}`
      : `${ids.length.toLocaleString('en-US')} IDs occur more than once (${listed})`;
  return [
    { kind: 'duplicate-id', message: `${repeats}. Links to a duplicate ID lead to its first row.`, rows },
  ];
}

function validator(encoding: string): (bytes: Uint8Array) => boolean {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes) => {
    try {
      decoder.decode(bytes);
      return true;
    } catch {
      return false;
    }
  };
}

async function textFaults(table: Table, task: Task): Promise<Finding[]> {
  const { text } = table;
  const cells = storedColumns(table).flatMap(({ type, cell }) => (type === 'string' ? [cell] : []));
  if (cells.length === 0) return [];

  const isValid = validator(text.encoding);
  const isAllValid = isValid(text.bytes);
  const outside: RecordIndex[] = [];
  const invalid: RecordIndex[] = [];
  for (let row = 0; row < table.rowCount; row++) {
    if (row % ROWS_PER_CHECKPOINT === 0) await task.checkpoint(row / table.rowCount);
    for (const cell of cells) {
      const offset = cell.read(row);
      if (text.isBad(offset)) {
        if (outside.at(-1) !== row) outside.push(row);
      } else if (
        !isAllValid &&
        !text.isEmpty(offset) &&
        invalid.at(-1) !== row &&
        !isValid(text.bytesAt(offset))
      ) {
        invalid.push(row);
      }
    }
  }

  const findings: Finding[] = [
    {
      kind: 'string-offset',
      message: `${rowsPhrase(outside)} a bad string offset, past the end of the ${text.bytes.length}-byte string block. Those cells show the offset.`,
      rows: outside,
    },
    {
      kind: 'invalid-text',
      message: `${rowsPhrase(invalid)} text that is invalid ${text.encoding.toUpperCase()}. If an old editor saved this file, choose its encoding.`,
      rows: invalid,
    },
  ];
  return findings.filter((finding) => finding.rows.length > 0);
}

const findingsByTable = new WeakMap<Table, readonly Finding[]>();

export async function checkTable(table: Table, task: Task): Promise<readonly Finding[]> {
  const findings = findingsByTable.get(table) ?? [...duplicateIds(table), ...(await textFaults(table, task))];
  findingsByTable.set(table, findings);
  return findings;
}
