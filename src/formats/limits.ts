import { FileError } from '../common/errors';
import { formatCount } from '../common/wording';

export const MAX_TABLE_BYTES: number = 2 ** 30;
const MAX_ROWS = 20_000_000;
export const MAX_CELLS_PER_ROW = 4096;
export const MAX_OPEN_TABLES = 10_000;

function refusal(amount: number, unit: string, limit: string): FileError {
  return new FileError('limit', `The table has ${formatCount(amount)} ${unit}, past the limit of ${limit}.`);
}

export function checkTableBytes(size: number): void {
  if (size > MAX_TABLE_BYTES) throw refusal(size, 'bytes', `${MAX_TABLE_BYTES / 2 ** 30} GiB for a table`);
}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw refusal(count, 'rows', `${MAX_ROWS / 1e6} million rows`);
}

export function checkCellCount(count: number): void {
  if (count > MAX_CELLS_PER_ROW) {
    throw refusal(count, 'cells a row', `${formatCount(MAX_CELLS_PER_ROW)} cells a row`);
  }
}
