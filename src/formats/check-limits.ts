import { FileError } from './file-error';
import { MAX_CELLS_PER_ROW, MAX_ROWS, MAX_TABLE_BYTES } from './limits';
import { figure } from './wording';

function refusal(amount: number, unit: string, limit: string): FileError {
  return new FileError('limit', `The table has ${figure(amount)} ${unit}, past the limit of ${limit}.`);
}

export function checkTableBytes(size: number): void {
  if (size > MAX_TABLE_BYTES) throw refusal(size, 'bytes', `${MAX_TABLE_BYTES / 2 ** 30} GiB for a table`);
}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw refusal(count, 'rows', `${MAX_ROWS / 1e6} million rows`);
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS_PER_ROW) {
    throw refusal(count, 'cells a row', `${figure(MAX_CELLS_PER_ROW)} cells a row`);
  }
}
