export const MAX_TABLE_BYTES: number = 2 ** 30;
export const MAX_ROWS = 20_000_000;
export const MAX_CELLS_PER_ROW = 4096;
export const MAX_OPEN_TABLES = 10_000;
