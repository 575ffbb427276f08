/**
 * A column of keys, enums or flags has few distinct values. With each row's group at hand, a search asks about
 * a group once and reads no records.
 */
import type { Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { countUp } from '../sort/radix-order';
import { groupByValue } from '../sort/value-groups';
import type { Column, Table } from '../table';
import { FAILS, HOLDS, NEVER, type RowTest } from './row-test';

interface Groups {
  readonly count: number;
  readonly groupOf: Uint8Array | Uint16Array;
}

const keptGroups = new WeakMap<Column, Groups>();

/** Takes one or two bytes a row. A column with more values than those can number is left as it is. */
export async function keepGroups(table: Table, column: Column, task: Task): Promise<void> {
  if (keptGroups.has(column)) return;
  const { groupOf, counts } = await groupByValue(column, countUp(table.rowCount), task);
  const count = counts.length;
  if (count > 2 ** 16) return;
  keptGroups.set(column, { count, groupOf: new (count > 2 ** 8 ? Uint16Array : Uint8Array)(groupOf) });
}

export function isGrouped(column: Column): boolean {
  return keptGroups.has(column);
}

/** The same test, made quick if the column is grouped. It may depend on the cell's value and reading alone. */
export function onceForEachGroup(column: Column, test: RowTest): RowTest {
  const groups = keptGroups.get(column);
  if (!groups || test === NEVER) return test;
  const { count, groupOf } = groups;
  // Not `remembered`, whose call for each row adds about 10 ms to a search of Spell.
  let answers: Uint8Array | undefined;
  const mark: RowTest['mark'] = (passed, from, to) => {
    answers ??= new Uint8Array(count);
    for (let row = from; row < to; row++) {
      const group = groupOf[row] ?? 0;
      if (passed[row] === 0 && (answers[group] ||= test(row) ? HOLDS : FAILS) === HOLDS) passed[row] = 1;
    }
  };
  return Object.assign((row: RecordIndex) => test(row), { mark });
}
