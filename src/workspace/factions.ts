import { FileError } from '../common/errors';
import type { Task } from '../common/task';
import { factionsNamed, type NamedFactions } from '../game/factions/lookup';
import { arrange, type Order } from '../game/factions/matrix/axis';
import { BLANK, changeCoders, isNeutral, reactionCoder, rivalsFor } from '../game/factions/matrix/cell-codes';
import { withoutHiddenLines, type Matrix } from '../game/factions/matrix/matrix';
import { ruleNamed } from '../game/factions/rules';
import type { Template } from '../game/factions/template';
import { COMPANION_NAMES, readWorld, type World } from '../game/factions/world';
import { filterPaths, filterRows } from '../query/filter/filter-rows';
import { MAX_FILTER_LENGTH } from '../query/filter/parse-filter';
import { FilterError } from '../query/filter/syntax';
import type { Derived } from './derived';
import type { TableSide } from './input';
import type { Workspace } from './workspace';

interface Request {
  readonly workspace: Workspace;
  readonly task: Task;
}

const TABLE = 'FactionTemplate';
const WORLDS: Derived<World> = { max: 3 };

/** What the open files are compared with: the baseline, or themselves without their edits. */
export type Before = Exclude<TableSide, 'main'>;

/** A mod is usually a few files, so each side borrows the tables that it lacks from the other. */
async function load(workspace: Workspace, side: TableSide): Promise<World> {
  const lender = side === 'baseline' ? 'original' : 'baseline';
  const isBorrowed = side === 'baseline' && !workspace.entry(TABLE, side);
  const from = isBorrowed ? lender : side;
  const table = await workspace.table(TABLE, from);
  const { links } = await workspace.linked(isBorrowed ? 'Faction' : TABLE, {
    side,
    lender,
    tables: COMPANION_NAMES,
  });
  try {
    return readWorld(table, links);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new FileError(error.kind, `${workspace.entry(TABLE, from)?.active.path}: ${error.message}`);
  }
}

/** Rejects with a `FileError` that names the file. */
export function worldOf(workspace: Workspace, side: TableSide = 'main'): Promise<World> {
  return workspace.derive(WORLDS, side, (reading) => load(reading, side));
}

export interface FilterReading {
  /** As it was asked. */
  readonly filter: string;
  /** The text as a list of factions, where that gives other templates than it does as a filter. */
  readonly byName?: NamedFactions & {
    /** A filter for just those factions, and how many templates they have. */
    readonly filter: string;
    readonly count: number;
    /** How many more the text matches as a filter. Undefined where it matches none, and the names are taken instead. */
    readonly others?: number;
  };
}

async function filtered({ workspace, task }: Request, filter: string): Promise<readonly Template[]> {
  const { templates } = await worldOf(workspace);
  if (filter.trim() === '') return templates;
  const { table, links } = await workspace.linked(TABLE, { lender: 'baseline', paths: filterPaths(filter) });
  const records = new Set(await filterRows(table, filter, links, task));
  return templates.filter(({ record }) => records.has(record));
}

/** A text that finds nothing as a filter, but lists factions by name, stands for those. Rejects with a `FilterError`. */
export async function readFilter(
  request: Request,
  filter: string,
): Promise<{ templates: readonly Template[]; reading: FilterReading }> {
  const world = await worldOf(request.workspace);
  const named = filter.length <= MAX_FILTER_LENGTH ? factionsNamed(world, filter) : undefined;
  const matches = await filtered(request, filter).catch((error: unknown) => {
    if (error instanceof FilterError && named?.unknown.length === 0) return [];
    throw error;
  });
  const asFilter = { templates: matches, reading: { filter } };
  if (!named) return asFilter;

  const ids = new Set(named.factions.map(({ id }) => id));
  const members = world.templates.filter(({ faction }) => ids.has(faction));
  const byName = { ...named, filter: `Faction=${[...ids].join(',')}`, count: members.length };
  if (matches.length === 0) return { templates: members, reading: { filter, byName } };
  const others = matches.filter(({ faction }) => !ids.has(faction)).length;
  const isSame = others === 0 && matches.length === members.length;
  return isSame || named.unknown.length > 0 || byName.filter.length > MAX_FILTER_LENGTH
    ? asFilter
    : { templates: matches, reading: { filter, byName: { ...byName, others } } };
}

/** In ascending ID. Rejects with a `FilterError`. */
export async function templatesMatching(request: Request, filter: string): Promise<readonly Template[]> {
  return (await readFilter(request, filter)).templates;
}

/** Which matrix is shown. */
export interface MatrixSpec {
  readonly rules: string;
  readonly rowFilter: string;
  readonly columnFilter: string;
  readonly order: Order;
  readonly byFaction: boolean;
  readonly hidesNeutral: boolean;
  /** Only the templates of players, and those that the server's creatures and objects have. */
  readonly keepsToUsed?: boolean;
  /** `one-way`, `cores`, or the name of a rule to hold the chosen one against. */
  readonly highlight?: string;
  /** Only what differs from these files. */
  readonly changesFrom?: Before;
}

// The one on screen, and the one that is about to replace it.
const MATRICES: Derived<Matrix> = { max: 2 };

async function build(request: Request, spec: MatrixSpec): Promise<Matrix> {
  const { workspace, task } = request;
  const rule = ruleNamed(spec.rules);
  const used = spec.keepsToUsed
    ? await (await import('./server/creatures')).templatesInUse(workspace)
    : undefined;
  for (const { template } of (await worldOf(workspace)).races) used?.add(template);
  const axisOf = async (filter: string): Promise<Matrix['rows']> => {
    const templates = (await templatesMatching(request, filter)).filter(
      ({ ref }) => used?.has(ref.id) ?? true,
    );
    return arrange(templates, spec.order, spec.byFaction);
  };
  const axes = {
    rows: await axisOf(spec.rowFilter),
    columns: await axisOf(spec.columnFilter),
  };
  if (spec.changesFrom) {
    const coders = changeCoders(rule, await worldOf(workspace), await worldOf(workspace, spec.changesFrom));
    return withoutHiddenLines({ ...axes, ...coders, hasMarks: true }, (code) => code === BLANK, task);
  }
  const hasMarks = rivalsFor(rule, spec.highlight).length > 0;
  const matrix = { ...axes, coder: reactionCoder(rule, spec.highlight), hasMarks };
  return spec.hidesNeutral ? withoutHiddenLines(matrix, isNeutral, task) : matrix;
}

export function matrixFor({ workspace, task }: Request, spec: MatrixSpec): Promise<Matrix> {
  return workspace.derive(MATRICES, JSON.stringify(spec), (reading) =>
    build({ workspace: reading, task }, spec),
  );
}
