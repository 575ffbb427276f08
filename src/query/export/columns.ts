import type { Column, Table } from '../table';

/** What the grid shows: a localized string is one column, in the chosen locale. */
export function shownColumns(table: Table): Column[] {
  return table.columns.filter((column) => column.role === 'value');
}

/** Hands out names that differ in more than letter case, adding `_2`, `_3` … to one that is taken. */
export function createNamer(maxLength = Infinity): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted.slice(0, maxLength);
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      const suffix = `_${copy}`;
      name = wanted.slice(0, maxLength - suffix.length) + suffix;
    }
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Whether an integer column reads without a sign. */
export function isUnsigned({ role, field, meaning }: Column): boolean {
  const kind = meaning.reading?.kind;
  return (
    role === 'locale-mask' ||
    !field.signed ||
    field.isId ||
    kind === 'flags' ||
    kind === 'mask' ||
    kind === 'color'
  );
}
