import type { Task } from '../common/task';
import { copyColumn } from '../formats/scan-cells';
import { hasNames } from './export/cells';
import { filterRows } from './filter/filter-rows';
import { keepGroups } from './filter/grouped-columns';
import { keepFolded } from './filter/match-text';
import { countUp } from './sort/radix-order';
import { keepRanks, sortRows } from './sort/sort-rows';
import type { Column, Links, Table } from './table';

// Few tables have as much text, and scanning more would hold up the requests that follow.
const MOST_REHEARSED_TEXT = 2 ** 23;
// At two bytes for a cell of four, the groups take at most a quarter as much memory as the records.
const GROUPED_SHARE = 1 / 2;
// Several, as code compiled for one search's closures is thrown away at the next.
const REHEARSED_WORDS: readonly string[] = ['ring', 'sword', 'stormwind'];

/**
 * Does ahead what makes the first sort and search of a large table slow: ranking its names, copying, grouping
 * and folding what any search reads, and running both once, which has their code compiled.
 */
export async function prepareTable(
  table: Table,
  name: Column | undefined,
  links: Links,
  task: Task,
): Promise<void> {
  if (name) await keepRanks(table, name, task);
  const texts = table.columns.filter(({ type }) => type === 'string');
  for (const { cell } of texts) {
    await task.checkpoint(0);
    copyColumn(cell);
  }
  const named = table.columns.filter(hasNames);
  for (const column of named.slice(0, table.columns.length * GROUPED_SHARE))
    await keepGroups(table, column, task);
  if (table.text.bytes.length > MOST_REHEARSED_TEXT) return;
  keepFolded(table.text);
  for (const word of REHEARSED_WORDS) await filterRows(table, word, links, task);
  const column = name ?? named[0];
  if (column)
    await sortRows(
      table,
      countUp(table.rowCount),
      [{ column, descending: false, byName: false }],
      links,
      task,
    );
}
