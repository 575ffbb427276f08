import { FileError } from '../common/errors';
import { arrange, type Order } from '../game/factions/matrix/axis';
import { BLANK, changeCoder, isNeutral, reactionCoder, rivalsFor } from '../game/factions/matrix/cell-codes';
import { withoutDullLines, type Matrix } from '../game/factions/matrix/matrix';
import { ruleNamed } from '../game/factions/rules';
import type { Template } from '../game/factions/template';
import { COMPANION_NAMES, readWorld, type World } from '../game/factions/world';
import { filterRows } from '../query/filter/filter-rows';
import type { Task } from '../common/task';
import type { Side } from './input';
import type { Workspace } from './workspace';

interface Request {
  readonly workspace: Workspace;
  readonly task: Task;
}

const TABLE = 'FactionTemplate';
const worlds = {
  main: new WeakMap<Workspace, Promise<World>>(),
  baseline: new WeakMap<Workspace, Promise<World>>(),
};

/** A mod is usually a few files, so each side borrows the tables that it lacks from the other. */
async function load(workspace: Workspace, side: Side): Promise<World> {
  const loaded = await workspace.withLinks(
    TABLE,
    (table, links) => {
      for (const name of COMPANION_NAMES) links.table(name);
      return { table, links };
    },
    side,
    side === 'main' ? 'baseline' : 'main',
  );
  try {
    return readWorld(loaded.table, loaded.links);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new FileError(error.kind, `${workspace.entry(TABLE, side)?.active.path}: ${error.message}`);
  }
}

/** Rejects with a `FileError` that names the file. */
export function worldOf(workspace: Workspace, side: Side = 'main'): Promise<World> {
  const world = worlds[side].get(workspace) ?? load(workspace, side);
  worlds[side].set(workspace, world);
  return world;
}

/** The templates that a filter matches, in ascending ID. Rejects with a `FilterError`. */
export async function templatesMatching(
  { workspace, task }: Request,
  filter: string,
): Promise<readonly Template[]> {
  const { templates } = await worldOf(workspace);
  if (filter.trim() === '') return templates;
  const records = new Set(
    await workspace.withLinks(
      TABLE,
      (table, links) => filterRows(table, filter, links, task),
      'main',
      'baseline',
    ),
  );
  return templates.filter(({ record }) => records.has(record));
}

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
