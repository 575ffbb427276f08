import { bytesSource } from '../common/byte-source';
import { openTable } from '../formats/open-table';
import type { StoredField, TableFile } from '../formats/table-file';
import { writeWdbc, type RowValues } from '../formats/write-wdbc';
import { intField, stringField } from '../formats/stored-fields';

export function openWdbc(fields: readonly StoredField[], rows: readonly RowValues[]): Promise<TableFile> {
  return openTable(bytesSource(writeWdbc(fields, rows)));
}

/** A table of this many integer cells, with one row. */
export function openIntegers(count: number): Promise<TableFile> {
  return openWdbc([intField(32, count)], [[1]]);
}

export function openFactionGroup(localeSlots: number): Promise<TableFile> {
  const fields = [intField(), intField(), stringField(), stringField(localeSlots), intField()];
  return openWdbc(fields, [[1, 0, 'Player', ['Player'], 0xff01fe]]);
}

/** A definition with one layout for each build list; `Name` and `Path` are text, and the rest integers. */
export function dbdText(layouts: Readonly<Record<string, string>>): string {
  const names = new Set(Object.values(layouts).flatMap((columns) => columns.split(' ')));
  const declarations = [...names].map((name) => `${/^(Name|Path)$/.test(name) ? 'string' : 'int'} ${name}`);
  const blocks = Object.entries(layouts).map(([builds, columns]) =>
    [`BUILD ${builds}`, ...columns.split(' ').map((name) => (name === 'ID' ? '$id$ID<32>' : name))].join(
      '\n',
    ),
  );
  return [['COLUMNS', ...declarations].join('\n'), ...blocks].join('\n\n');
}
