import { useMemo } from 'react';
import type { ColumnInfo, TableInfo } from '../../worker/contract';
import { useTableSettings, type TableSettings } from '../work/preferences';

type Rename = (name: string) => string;

/** What is stored under a column's own name outranks what is stored under a former one. */
function renameKeys<Value>(
  byName: Readonly<Record<string, Value>> | undefined,
  rename: Rename,
): Record<string, Value> | undefined {
  if (!byName) return undefined;
  const renamed = Object.entries(byName).map(([name, value]) => [rename(name), value] as const);
  const own = Object.entries(byName).filter(([name]) => rename(name) === name);
  return Object.fromEntries([...renamed, ...own]);
}

function withOwnNames(settings: TableSettings, columns: readonly ColumnInfo[]): TableSettings {
  const ownNames = new Map([
    ...columns.flatMap(({ name, formerNames }) => formerNames.map((former) => [former, name] as const)),
    ...columns.map(({ name }) => [name, name] as const),
  ]);
  const rename: Rename = (name) => ownNames.get(name) ?? name;
  const { visibility, widths, formats, order, pinned } = settings;
  return {
    ...settings,
    visibility: renameKeys(visibility, rename),
    widths: renameKeys(widths, rename),
    formats: renameKeys(formats, rename),
    order: order && [...new Set(order.map(rename))],
    pinned: pinned && [...new Set(pinned.map(rename))],
  };
}

/** A table's settings by its columns' own names, though they may be stored by names such as `Field_3`. */
export function useColumnSettings({ name, columns }: TableInfo): TableSettings {
  const settings = useTableSettings(name);
  return useMemo(() => withOwnNames(settings, columns), [settings, columns]);
}
