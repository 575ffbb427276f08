import { deepEqual, equal, ok } from 'node:assert/strict';
import type { TableFile } from '../../../formats/table-file';
import { cellValue } from '../../../query/cell-value';
import { checkTable } from '../../../query/checks';
import { createTable } from '../../../query/create-table';
import { FilterError } from '../../../query/filter/syntax';
import { filterRows } from '../../../query/filter/filter-rows';
import { fieldSpans } from '../../../query/record-fields';
import { rowLabel } from '../../../query/row-label';
import { countUp } from '../../../query/sort/radix-order';
import { sortRows } from '../../../query/sort/sort-rows';
import type { Column, Links, Table } from '../../../query/table';
import { UNWATCHED } from '../../../common/task';
import type { Definitions } from '../../../schema/definitions';
import { detectBuild } from '../../../schema/detect-build';
import { resolveSchema } from '../../../schema/resolve-schema';
import { linksOf } from '../../tables';

/** Like the grid, which shows a screenful at a time. The last row is read as well. */
const SHOWN_ROWS = 6;
const TERMS_ON_A_COLUMN = ['>0', '=1,2', ':a', '&1'];

function readCells(table: Table, links: Links): void {
  const shown = Math.min(table.rowCount, SHOWN_ROWS);
  for (let place = 0; place < shown; place++) {
    const row = place === shown - 1 ? table.rowCount - 1 : place;
    for (const column of table.columns) {
      ok(Number.isInteger(column.cell.read(row)), 'A cell reads as an integer.');
      cellValue(table, column, row, links);
    }
    table.file.recordBytes(row);
    fieldSpans(table, row);
    rowLabel(table, row, links);
  }
}

async function filterBothWays(table: Table, term: string, links: Links): Promise<void> {
  try {
    const kept = await filterRows(table, term, links, UNWATCHED);
    const rest = await filterRows(table, `-(${term})`, links, UNWATCHED);
    equal(kept.length + rest.length, table.rowCount, 'A term and its opposite share out the rows.');
  } catch (error) {
    // Not every term suits every type of column.
    if (!(error instanceof FilterError)) throw error;
  }
}

async function sortBy(table: Table, column: Column, byName: boolean, links: Links): Promise<void> {
  const rows = countUp(table.rowCount);
  const sorted = await sortRows(table, rows, [{ column, descending: byName, byName }], links, UNWATCHED);
  deepEqual(sorted.toSorted(), rows, 'A sort keeps every row.');
}

/**
 * What the app does between a file's bytes and a filtered, sorted grid. `choice` is any number: it picks
 * the column and the term, as trying them all would leave time for few inputs.
 */
export async function showTable(
  file: TableFile,
  name: string,
  definitions: Definitions,
  choice: number,
): Promise<void> {
  const folder = detectBuild([{ table: name, header: file.header }], definitions);
  const table = createTable(file, resolveSchema(file, name, { definitions, folder }));
  const links = linksOf(table);
  readCells(table, links);
  await checkTable(table, UNWATCHED);
  await filterBothWays(table, choice % 2 ? 'a' : '1', links);

  const column = table.columns[(choice >>> 8) % table.columns.length];
  if (!column) return;
  await filterBothWays(
    table,
    column.name + TERMS_ON_A_COLUMN[(choice >>> 1) % TERMS_ON_A_COLUMN.length],
    links,
  );
  await sortBy(table, column, (choice & 0x80) !== 0, links);
}
