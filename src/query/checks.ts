import type { NoticeKind } from '../formats/notice';
import type { RecordIndex } from '../formats/table-file';
import { figure } from '../formats/wording';
import { anyOffsetTest } from './filter/match-wide';
import { printName } from './filter/print-filter';
import { listed, rowsHave, type Finding } from './finding';
import { inStretches, ROWS_PER_STRETCH } from './stretches';
import { storedColumns, type Column, type Table } from './table';
import type { Task } from './task';
import { valueIndex } from './value-index';

export type TableFinding = Finding<Extract<NoticeKind, 'duplicate-id' | 'string-offset' | 'invalid-text'>>;

function duplicateIds(table: Table): TableFinding[] {
  const { idColumn } = table;
  if (!idColumn) return [];
  const index = valueIndex(table, idColumn);
  const repeated = index.repeated();
  if (repeated.length === 0) return [];
  const { read } = idColumn.cell;

  function describe(rows: readonly RecordIndex[]): string {
    const ids = [...new Set(rows.map((row) => read(row)))].toSorted((a, b) => a - b);
    const repeats =
      ids.length === 1
        ? `ID ${listed(ids)} occurs ${rows.length === 2 ? 'twice' : `${figure(rows.length)} times`}`
        : `${figure(ids.length)} IDs occur more than once (${listed(ids)})`;
    return `${repeats}. Links to a duplicate ID lead to its first row.`;
  }

  const rows = repeated.flatMap((id) => index.all(id)).toSorted((a, b) => a - b);
  const filter = `${printName(idColumn.name)}=${repeated.join(',')}`;
  return [{ kind: 'duplicate-id', rows, describe, factsAt: () => [''], filter }];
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

interface TextCheck {
  readonly kind: TableFinding['kind'];
  readonly isWrong: (offset: number) => boolean;
  /** Follows `3 rows have`. */
  readonly complaint: string;
}

function textChecks({ text }: Table): TextCheck[] {
  const isValid = validator(text.encoding);
  const offsets: TextCheck = {
    kind: 'string-offset',
    isWrong: (offset) => text.isBad(offset),
    complaint: `a bad string offset, past the end of the ${figure(text.bytes.length)}-byte string block. Those cells show the offset.`,
  };
  const encoding: TextCheck = {
    kind: 'invalid-text',
    isWrong: (offset) => !text.isEmpty(offset) && !isValid(text.bytesAt(offset)),
    complaint: `text that is invalid ${text.encoding.toUpperCase()}. If an old editor saved this file, choose its encoding.`,
  };
  return isValid(text.bytes) ? [offsets] : [offsets, encoding];
}

async function textFaults(table: Table, task: Task): Promise<TableFinding[]> {
  const columns = storedColumns(table).filter(({ type }) => type === 'string');
  if (columns.length === 0) return [];
  const findings: TableFinding[] = [];
  for (const { kind, isWrong, complaint } of textChecks(table)) {
    const isWrongAt = (row: RecordIndex) => (column: Column) => isWrong(column.cell.read(row));
    const hasWrongCell = anyOffsetTest(table, columns, isWrong);
    const rows: RecordIndex[] = [];
    await inStretches(table.rowCount, ROWS_PER_STRETCH, task, (from, to) => {
      for (let row = from; row < to; row++) if (hasWrongCell(row)) rows.push(row);
    });
    const [first] = rows;
    if (first === undefined) continue;
    findings.push({
      kind,
      rows,
      shownColumn: columns.find(isWrongAt(first))?.field.name,
      describe: (some) => `${rowsHave(some)} ${complaint}`,
      factsAt: (row) => columns.filter(isWrongAt(row)).map(({ name }) => name),
    });
  }
  return findings;
}

const findingsByTable = new WeakMap<Table, readonly TableFinding[]>();

/** What is wrong within one table, whatever else is open. */
export async function checkTable(table: Table, task: Task): Promise<readonly TableFinding[]> {
  const findings = findingsByTable.get(table) ?? [...duplicateIds(table), ...(await textFaults(table, task))];
  findingsByTable.set(table, findings);
  return findings;
}
