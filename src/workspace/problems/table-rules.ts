import { unlessRefused } from '../../common/errors';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { indexById, loopsOf } from '../../game/animations/fallbacks';
import { ANIMATION_TABLE, readAnimations } from '../../game/animations/read-animations';
import { listed, rowsHave, type Finding } from '../../query/checks';
import type { Table } from '../../query/table';
import type { ProblemKind } from './problem';

type Findings = Finding<ProblemKind>[];

function fallbackLoops(table: Table): Findings {
  const animations = unlessRefused(() => readAnimations(table)) ?? [];
  return loopsOf(indexById(animations)).map((loop) => {
    const names = listed(loop.map(({ id, name }) => `${name || 'Animation'} ${id}`));
    const fact = loop.reduce((sum, { id }) => sum + id, 0);
    return {
      kind: 'fallback-loop',
      rows: loop.map(({ record }) => record).toSorted((a, b) => a - b),
      column: 'Fallback',
      describe: () =>
        loop.length === 1
          ? `${names} falls back to itself, and never reaches Stand.`
          : `These fall back to each other, and never reach Stand: ${names}`,
      // The sum of its IDs changes when a loop gains or loses a member.
      factsAt: () => [fact],
    };
  });
}

async function factionsOnBothLists(table: Table, task: Task): Promise<Findings> {
  const [enemies, friends] = [table.find('Enemies'), table.find('Friend')];
  const factsAt = (row: RecordIndex): number[] =>
    enemies
      .map(({ cell }) => cell.read(row))
      .filter((faction) => faction !== 0 && friends.some(({ cell }) => cell.read(row) === faction));
  const rows: RecordIndex[] = [];
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (let row = from; row < to; row++) if (factsAt(row).length > 0) rows.push(row);
  });
  const pairAt = (row: RecordIndex): string =>
    `faction ${factsAt(row).join(' and ')} in template ${table.idColumn?.cell.read(row)}`;
  const describe = (some: readonly RecordIndex[]): string =>
    `${rowsHave(some)} a faction on both the Enemies and the Friend list: ${listed(some.map(pairAt))}`;
  return rows.length === 0 ? [] : [{ kind: 'both-lists', rows, column: 'Enemies', describe, factsAt }];
}

const RULES: ReadonlyMap<string, (table: Table, task: Task) => Findings | Promise<Findings>> = new Map(
  Object.entries({ [ANIMATION_TABLE]: fallbackLoops, FactionTemplate: factionsOnBothLists }),
);

/** What is wrong by the rules of one particular table. */
export async function checkRules(table: Table, task: Task): Promise<Findings> {
  return (await RULES.get(table.name)?.(table, task)) ?? [];
}
