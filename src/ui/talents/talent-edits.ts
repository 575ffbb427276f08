import type { ShownTalent, ShownTree } from '../../worker/contract';
import { reportStep, runCommand } from '../editing/run-edit';

export interface Cell {
  readonly tier: number;
  readonly column: number;
}

export function talentsAt({ talents }: ShownTree, { tier, column }: Cell): ShownTalent[] {
  return talents.filter((talent) => talent.tier === tier && talent.column === column);
}

async function assign({ handle }: ShownTalent, assignments: string): Promise<void> {
  await runCommand({ kind: 'assign', table: 'Talent', rows: { handles: [handle] }, assignments });
}

export async function moveTalent(tree: ShownTree, talent: ShownTalent, cell: Cell): Promise<void> {
  const [other] = talentsAt(tree, cell);
  if (!other) await assign(talent, `TierID=${cell.tier} ColumnIndex=${cell.column}`);
  else if (other !== talent)
    reportStep(`${talent.name} was not moved: ${other.name} is in that place.`, 'warning');
}

/** As in stock trees, all of its ranks are needed. */
export function setPrerequisite(talent: ShownTalent, needed: ShownTalent | undefined): Promise<void> {
  const lastRank = Math.max(0, (needed?.ranks.length ?? 0) - 1);
  return assign(talent, `PrereqTalent_0=${needed?.id ?? 0} PrereqRank_0=${lastRank}`);
}
