import type { Task } from '../common/task';
import { copyColumn } from '../formats/scan-cells';
import { filterRows } from './filter/filter-rows';
import { keepFolded } from './filter/match-text';
import { countUp } from './sort/radix-order';
import { keepRanks, sortRows } from './sort/sort-rows';
import { targetTables, type Column, type Links, type Table } from './table';

// Few tables have as much text, and scanning more would hold up the requests that follow.
const MOST_REHEARSED_TEXT = 2 ** 23;
// Several, as code compiled for one search's closures is thrown away at the next.
const REHEARSED_WORDS: readonly string[] = ['ring', 'sword', 'stormwind'];

/**
 * Does ahead what makes the first sort and search of a large table slow: ranking its names, copying the columns
 * and folding the text that any search reads, and running both once, which has their code compiled.
 */
export async function prepareTable(
  table: Table,
  name: Column | undefined,
  links: Links,
  task: Task,
): Promise<void> {
  if (name) await keepRanks(table, name, task);
  const texts = table.columns.filter(({ type }) => type === 'string');
  const keys = table.columns.filter((column) => targetTables([column]).some((target) => links.table(target)));
  for (const { cell } of [...texts, ...keys]) {
    await task.checkpoint(0);
    copyColumn(cell);
  }
  if (table.text.bytes.length > MOST_REHEARSED_TEXT) return;
  keepFolded(table.text);
  for (const word of REHEARSED_WORDS) await filterRows(table, word, links, task);
  const column = name ?? keys[0];
  if (column)
    await sortRows(
      table,
      countUp(table.rowCount),
      [{ column, descending: false, byName: false }],
      links,
      task,
    );
}
