import { groupBy } from '../../../common/collections';
import type { Task } from '../../../common/task';
import { createTemplate, FLAG, listed, type Template } from '../template';
import { CELL_KINDS, type Coder } from './cell-codes';
import { fillRow, forEachLine, type Matrix } from './matrix';

/** Its masks and flags alone: it lists nobody. Those of rows get another faction than those of columns. */
function stranger(template: Template, faction: 0 | 1): Template {
  return createTemplate({ ...template, faction, enemies: [], friends: [] }, template.ref, template.record);
}

function masksOf({ factionGroup, friendGroup, enemyGroup, flags }: Template): string {
  return `${factionGroup} ${friendGroup} ${enemyGroup} ${flags & FLAG.hostileByDefault}`;
}

/**
 * The masks decide all of a row but the few cells that a list or a shared faction touches. So a row is decided once for
 * each distinct set of masks among the columns, and then again for those few cells.
 */
function quickFiller(coder: Coder, columns: readonly Template[]): (codes: Uint8Array, a: Template) => void {
  const placed = columns.map((b, at) => ({ b, at }));
  const kinds = [...groupBy(placed, ({ b }) => masksOf(b)).values()];
  const strangers = kinds.flatMap(([first]) => (first ? stranger(first.b, 1) : []));
  const kindOfColumn = new Uint32Array(columns.length);
  for (const [kind, members] of kinds.entries()) for (const { at } of members) kindOfColumn[at] = kind;
  const byFaction = groupBy(placed, ({ b }) => b.faction);
  const byListed = groupBy(
    placed.flatMap(({ b, at }) =>
      listed([...b.enemies, ...b.friends]).map((faction) => ({ b, at, faction })),
    ),
    ({ faction }) => faction,
  );
  const codeOfKind = new Uint8Array(kinds.length);

  return (codes, a) => {
    const own = stranger(a, 0);
    strangers.forEach((b, kind) => {
      codeOfKind[kind] = coder(own, b);
    });
    for (let at = 0; at < codes.length; at++) codes[at] = codeOfKind[kindOfColumn[at] ?? 0] ?? 0;
    const factions = [a.faction, ...listed([...a.enemies, ...a.friends])];
    for (const touched of [byListed.get(a.faction), ...factions.map((faction) => byFaction.get(faction))])
      for (const { b, at } of touched ?? []) codes[at] = coder(a, b);
  };
}

/** Every cell of the matrix, a row at a time. `codes` is overwritten by the next row. */
export function forEachRow(
  matrix: Matrix,
  task: Task,
  visit: (codes: Uint8Array, index: number) => void,
): Promise<void> {
  const { rows, columns } = matrix;
  const templates = columns.flat();
  // A change depends on which templates they are, and a grouped cell on several.
  const isQuick = !matrix.fullCoder && templates.length === columns.length;
  const fillQuickly = isQuick ? quickFiller(matrix.coder, templates) : undefined;
  const codes = new Uint8Array(columns.length);
  const pairsEach = (rows.flat().length * templates.length) / Math.max(1, rows.length);
  return forEachLine(rows.length, pairsEach, task, (index) => {
    const row = rows[index];
    if (fillQuickly && row?.length === 1 && row[0]) fillQuickly(codes, row[0]);
    else fillRow(codes, matrix, row, columns);
    visit(codes, index);
  });
}

/** How many cells have each code. */
export async function countCells(matrix: Matrix, task: Task): Promise<number[]> {
  const counts = new Uint32Array(CELL_KINDS.length);
  await forEachRow(matrix, task, (codes) => {
    for (const code of codes) counts[code] = (counts[code] ?? 0) + 1;
  });
  return [...counts];
}
