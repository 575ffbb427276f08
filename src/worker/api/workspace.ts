import type { Notice } from '../../common/problem';
import { LOCALE_SLOTS } from '../../schema/releases';
import { isServerName } from '../../common/names';
import type { Request } from '../protocol';
import type { WorkspaceInput } from '../../workspace/input';
import type { WorkspaceSummary } from '../../workspace/summary';

// Tables that hold text in nearly every build, the small ones first.
const TEXT_TABLES: readonly string[] = ['Faction', 'FactionGroup', 'ChrRaces', 'Map', 'AreaTable'];
const TABLES_TRIED = 6;

/** Loads the code that every drop needs. */
export async function prepare({ session, task }: Request, params: { baseUrl: string }): Promise<void> {
  await Promise.all([import('./table'), import('./storage'), session.prepare(params.baseUrl, task)]);
}

/** Loads every theme of built-in tables, and parses their layouts. */
export async function prepareThemes(_request: Request, _params: object): Promise<void> {
  const { THEMES } = await import('../../schema/builtin/themes');
  await Promise.all(Object.values(THEMES).map(async (load) => (await load()).map(({ layouts }) => layouts)));
}

/** Loads the code that filters and sorts. */
export async function prepareQueries(_request: Request, _params: object): Promise<void> {
  await Promise.all([
    import('../../query/filter/filter-rows'),
    import('../../query/sort/sort-rows'),
    import('./column'),
  ]);
}

export function sync({ session, task }: Request, input: WorkspaceInput): Promise<WorkspaceSummary> {
  return session.sync(input, task);
}

export async function downloadDefinitions(
  { session, task }: Request,
  params: { refresh: boolean; shown?: string },
): Promise<readonly Notice[]> {
  return (await session.download(params, task)).notices;
}

export function knownTables({ workspace }: Request, _params: object): string[] {
  return [...workspace.parts.definitions.names.values()].toSorted();
}

/** The locale that the open files are written in, as far as a few of them tell. */
export async function filledLocale({ workspace }: Request, _params: object): Promise<string | undefined> {
  const names = [
    ...TEXT_TABLES.filter((name) => workspace.entry(name)),
    ...workspace.tableNames().filter((name) => !isServerName(name)),
  ];
  for (const name of names.slice(0, TABLES_TRIED)) {
    const mask = workspace.entry(name)?.active.header?.localeMask;
    const slot = mask === undefined ? (await workspace.tableIfReadable(name))?.filledSlot : Math.log2(mask);
    if (slot !== undefined && slot in LOCALE_SLOTS) return LOCALE_SLOTS[slot];
  }
  return undefined;
}
