import { arrange, type Order } from '../../factions/matrix/axis';
import { BLANK, changeCoder, isNeutral, reactionCoder, rivalsFor } from '../../factions/matrix/cell-codes';
import { withoutDullLines, type Matrix } from '../../factions/matrix/matrix';
import { ruleNamed } from '../../factions/rules';
import type { Request } from '../protocol';
import type { Workspace } from '../workspace/workspace';
import { templatesMatching, worldOf } from './worlds';

/** Which matrix is shown. */
export interface MatrixSpec {
  readonly rules: string;
  readonly rowFilter: string;
  readonly columnFilter: string;
  readonly order: Order;
  readonly byFaction: boolean;
  readonly hidesNeutral: boolean;
  /** `one-way`, `cores`, or the name of a rule to hold the chosen one against. */
  readonly highlight?: string;
  /** Only what differs from the baseline. */
  readonly showsChanges: boolean;
}

// The one on screen, and the one that is about to replace it.
const KEPT_MATRICES = 2;
const matrices = new WeakMap<Workspace, Map<string, Matrix>>();

async function build(request: Request, spec: MatrixSpec): Promise<Matrix> {
  const { workspace, task } = request;
  const rule = ruleNamed(spec.rules);
  const axes = {
    rows: arrange(await templatesMatching(request, spec.rowFilter), spec.order, spec.byFaction),
    columns: arrange(await templatesMatching(request, spec.columnFilter), spec.order, spec.byFaction),
  };
  if (spec.showsChanges) {
    const coder = changeCoder(rule, await worldOf(workspace), await worldOf(workspace, 'baseline'));
    return withoutDullLines({ ...axes, coder, hasMarks: true }, (code) => code === BLANK, task);
  }
  const hasMarks = rivalsFor(rule, spec.highlight).length > 0;
  const matrix = { ...axes, coder: reactionCoder(rule, spec.highlight), hasMarks };
  return spec.hidesNeutral ? withoutDullLines(matrix, isNeutral, task) : matrix;
}

export async function matrixFor(request: Request, spec: MatrixSpec): Promise<Matrix> {
  const kept = matrices.get(request.workspace) ?? new Map<string, Matrix>();
  matrices.set(request.workspace, kept);
  const key = JSON.stringify(spec);
  const matrix = kept.get(key) ?? (await build(request, spec));
  kept.delete(key);
  kept.set(key, matrix);
  for (const oldest of [...kept.keys()].slice(0, -KEPT_MATRICES)) kept.delete(oldest);
  return matrix;
}
