import { FileError } from '../common/errors';
import type { Task } from '../common/task';
import { arrange, type Order } from '../game/factions/matrix/axis';
import { BLANK, changeCoder, isNeutral, reactionCoder, rivalsFor } from '../game/factions/matrix/cell-codes';
import { withoutDullLines, type Matrix } from '../game/factions/matrix/matrix';
import { ruleNamed } from '../game/factions/rules';
import type { Template } from '../game/factions/template';
import { COMPANION_NAMES, readWorld, type World } from '../game/factions/world';
import { filterPaths, filterRows } from '../query/filter/filter-rows';
import type { Derived } from './derived';
import type { Side } from './input';
import type { Workspace } from './workspace';

interface Request {
  readonly workspace: Workspace;
  readonly task: Task;
}

const TABLE = 'FactionTemplate';
const WORLDS: Derived<World> = { max: 2 };

/** A mod is usually a few files, so each side borrows the tables that it lacks from the other. */
async function load(workspace: Workspace, side: Side): Promise<World> {
  const lender = side === 'main' ? 'baseline' : 'main';
  // A baseline of other tables says nothing about reactions, and the unedited files do.
  const from =
    side === 'baseline' && !workspace.entry(TABLE, side) && workspace.editsOf(TABLE) ? 'original' : side;
  const { table, links } = await workspace.linked(TABLE, { side: from, lender, tables: COMPANION_NAMES });
  try {
    return readWorld(table, links);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new FileError(error.kind, `${workspace.entry(TABLE, side)?.active.path}: ${error.message}`);
  }
}

/** Rejects with a `FileError` that names the file. */
export function worldOf(workspace: Workspace, side: Side = 'main'): Promise<World> {
  return workspace.derive(WORLDS, side, (reading) => load(reading, side));
}

/** The templates that a filter matches, in ascending ID. Rejects with a `FilterError`. */
export async function templatesMatching(
  { workspace, task }: Request,
  filter: string,
): Promise<readonly Template[]> {
  const { templates } = await worldOf(workspace);
  if (filter.trim() === '') return templates;
  const { table, links } = await workspace.linked(TABLE, { lender: 'baseline', paths: filterPaths(filter) });
  const records = new Set(await filterRows(table, filter, links, task));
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
const MATRICES: Derived<Matrix> = { max: 2 };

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

export function matrixFor({ workspace, task }: Request, spec: MatrixSpec): Promise<Matrix> {
  return workspace.derive(MATRICES, JSON.stringify(spec), (reading) =>
    build({ workspace: reading, task }, spec),
  );
}
