import { useMemo } from 'react';
import type { ColumnInfo, Result, TableInfo } from '../../worker/contract';
import type { ColumnLayout } from '../grid/use-grid-columns';
import { changeTableSettings, useTableSettings, type TableSettings } from '../work/preferences';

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

export function showAllColumns(table: string): void {
  changeTableSettings(table, { visibility: undefined, hides: undefined });
}

/** The columns that a rule hides in the file at hand. An ID always stays. */
export function hiddenByRule(
  { columns }: TableInfo,
  rule: TableSettings['hides'],
  uniform: Result<'column.uniform'> | undefined,
): string[] {
  if (!rule || !uniform) return [];
  const indexes = rule === 'empty' ? uniform.empty : [...uniform.empty, ...uniform.constant];
  return indexes
    .flatMap((index) => columns[index] ?? [])
    .filter(({ isId }) => !isId)
    .map(({ name }) => name);
}

/**
 * The settings for the columns on offer. A localized text is offered as one column or as one for each
 * language, and each form takes the place, the pin, the width and the hiding of the other.
 */
export function forOffered(
  layout: ColumnLayout,
  columns: readonly ColumnInfo[],
  offered: readonly ColumnInfo[],
): ColumnLayout {
  const isOffered = new Set(offered);
  const standIns = new Map<string, string[]>();
  let text: ColumnInfo | undefined;
  for (const column of columns) {
    if (column.role !== 'slot') text = column;
    else if (text && isOffered.has(text)) standIns.set(column.name, [text.name]);
    else if (text && isOffered.has(column))
      standIns.set(text.name, [...(standIns.get(text.name) ?? []), column.name]);
  }
  const listed = (names: readonly string[]): string[] => [
    ...new Set(names.flatMap((name) => standIns.get(name) ?? name)),
  ];
  // One hidden language must not hide the text, so these pass only from a text to its languages.
  function passedDown<Value>(byName: Readonly<Record<string, Value>>): Record<string, Value> {
    const passed = columns.flatMap(({ name, role }) => {
      const value = byName[name];
      const heirs = role === 'value' ? (standIns.get(name) ?? []) : [];
      return value === undefined ? [] : heirs.map((heir) => [heir, value] as const);
    });
    return { ...Object.fromEntries(passed), ...byName };
  }
  return {
    order: listed(layout.order),
    pinned: listed(layout.pinned),
    visibility: passedDown(layout.visibility),
    widths: passedDown(layout.widths),
  };
}
