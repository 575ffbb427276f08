import type { Template } from '../../factions/template';
import { COMPANION_NAMES, readWorld, type World } from '../../factions/world';
import { FileError } from '../../formats/file-error';
import { filterRows } from '../../query/filter/filter-rows';
import type { Request } from '../protocol';
import type { Side } from '../workspace/input';
import type { Workspace } from '../workspace/workspace';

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
