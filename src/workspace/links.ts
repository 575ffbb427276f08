import { chosenTarget, columnsNamed } from '../query/filter/columns-named';
import { labelColumns } from '../query/row-label';
import { targetsOf, targetTables, type Column, type Table } from '../query/table';
import { tablesSharingIds } from '../schema/server-names';

/** What some work will follow, beyond a table's own keys. */
export interface LinkList {
  readonly tables?: readonly string[];
  /** Chains of keys from the table, as `Faction.ParentFactionID.Name` in a filter. */
  readonly paths?: readonly (readonly string[])[];
}

/**
 * Opens the tables that `root` points into, those on the list, and those that their rows' labels are made from.
 * Gives them by name in lower case; undefined for one that `open` does not have.
 */
export async function loadLinks(
  root: Table,
  { tables = [], paths = [] }: LinkList,
  open: (name: string) => Promise<Table | undefined>,
): Promise<ReadonlyMap<string, Table | undefined>> {
  const loaded = new Map<string, Table | undefined>([[root.name.toLowerCase(), root]]);

  async function load(names: readonly string[]): Promise<void> {
    const loads = names.flatMap(tablesSharingIds).map(async (name) => {
      if (loaded.has(name.toLowerCase())) return;
      loaded.set(name.toLowerCase(), undefined);
      const table = await open(name);
      loaded.set(name.toLowerCase(), table);
      if (table) await load(targetTables(labelColumns(table)));
    });
    await Promise.all(loads);
  }

  await load([...targetsOf(root), ...tables]);
  for (const path of paths) {
    let reached = [root];
    let keys: readonly Column[] = [];
    for (const step of path) {
      const chosen = chosenTarget(keys, step);
      keys = reached.flatMap((table) => columnsNamed(table, step));
      const names = [...new Set([...targetTables(keys), ...(chosen ? [chosen] : [])])];
      await load(names);
      reached = names.flatMap((name) => loaded.get(name.toLowerCase()) ?? []);
    }
  }
  return loaded;
}
