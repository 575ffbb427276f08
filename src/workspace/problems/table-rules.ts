import { unlessRefused } from '../../common/errors';
import type { Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { indexById, loopsOf } from '../../game/animations/fallbacks';
import { ANIMATION_TABLE, readAnimations } from '../../game/animations/read-animations';
import { listed, rowsHave, rowsWhere, type Finding } from '../../query/checks';
import type { Table } from '../../query/table';
import { covers } from '../../schema/build';
import { SURVEYED_BUILDS } from '../../schema/builtin/stock-quirks';
import { pathsWithoutWaypoints, strayWaypoints } from './flight-rules';
import { checkLimits } from './limit-rules';
import { unequippedPairs } from './race-class-rules';
import type { Lookup, Rule } from './rule';

function fallbackLoops(table: Table): Finding[] {
  const animations = unlessRefused(() => readAnimations(table)) ?? [];
  return loopsOf(indexById(animations)).map((loop) => {
    const names = listed(loop.map(({ id, name }) => `${name || 'Animation'} ${id}`));
    const fact = loop.reduce((sum, { id }) => sum + id, 0);
    return {
      kind: 'fallback-loop',
      level: 'doubt',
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

async function factionsOnBothLists(table: Table, task: Task): Promise<Finding[]> {
  const [enemies, friends] = [table.find('Enemies'), table.find('Friend')];
  const factsAt = (row: RecordIndex): number[] =>
    enemies
      .map(({ cell }) => cell.read(row))
      .filter((faction) => faction !== 0 && friends.some(({ cell }) => cell.read(row) === faction));
  const rows = await rowsWhere(table, task, (row) => factsAt(row).length > 0);
  const pairAt = (row: RecordIndex): string =>
    `faction ${factsAt(row).join(' and ')} in template ${table.idColumn?.cell.read(row)}`;
  const describe = (some: readonly RecordIndex[]): string =>
    `${rowsHave(some)} a faction on both the Enemies and the Friend list: ${listed(some.map(pairAt))}`;
  return [{ kind: 'both-lists', level: 'doubt', rows, column: 'Enemies', describe, factsAt }];
}

/** Later builds have these tables too, and use them differently. */
function untilWrath(rule: Rule): Rule {
  return (table, task, open) =>
    covers(SURVEYED_BUILDS, table.schema.build ?? 0) ? rule(table, task, open) : [];
}

const RULES: ReadonlyMap<string, Rule> = new Map<string, Rule>([
  [ANIMATION_TABLE, fallbackLoops],
  ['CharBaseInfo', untilWrath(unequippedPairs)],
  ['FactionTemplate', factionsOnBothLists],
  ['TaxiPath', untilWrath(pathsWithoutWaypoints)],
  ['TaxiPathNode', untilWrath(strayWaypoints)],
]);

/** What is wrong by the game's limits, and by the rules of one particular table. */
export async function checkRules(table: Table, task: Task, open: Lookup): Promise<Finding[]> {
  const own = (await RULES.get(table.name)?.(table, task, open)) ?? [];
  return [...(await checkLimits(table, task)), ...own].filter(({ rows }) => rows.length > 0);
}
