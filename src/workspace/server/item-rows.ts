/** Item.dbc repeats some columns of item_template, and an item that it lacks shows as a red question mark. */
import type { RecordIndex } from '../../formats/table-file';
import { rowOfId } from '../../query/keys';
import type { Column, Table } from '../../query/table';

/** Each column of Item, with its names in item_template. */
const REPEATED: Readonly<Record<string, string>> = {
  ClassID: 'class',
  SubclassID: 'subclass',
  Sound_override_subclassID: 'SoundOverrideSubclass unk0',
  Material: 'Material',
  DisplayInfoID: 'displayid display_id',
  InventoryType: 'InventoryType inventory_type',
  SheatheType: 'sheath',
};

export interface ItemDifference {
  readonly id: number;
  readonly serverRow: RecordIndex;
  /** Undefined for an item that the file lacks. */
  readonly row: RecordIndex | undefined;
  /** Item's columns that differ, with the server's values. */
  readonly cells: readonly { readonly column: Column; readonly value: number }[];
}

export function itemDifferences(items: Table, server: Table): ItemDifference[] {
  const pairs = Object.entries(REPEATED).flatMap(([name, serverNames]) => {
    const [column] = items.find(name);
    const [source] = serverNames.split(' ').flatMap((serverName) => server.find(serverName));
    return column?.type === 'int' && source?.type === 'int' ? [{ column, source: source.cell }] : [];
  });
  const differences: ItemDifference[] = [];
  if (!server.idColumn || !items.idColumn || pairs.length === 0) return differences;
  for (let serverRow = 0; serverRow < server.rowCount; serverRow++) {
    const id = server.idColumn.cell.read(serverRow);
    const row = rowOfId(items, id);
    const cells = pairs
      .filter(({ source }) => !source.isNull?.(serverRow))
      .map(({ column, source }) => ({ column, value: source.read(serverRow) }))
      .filter(({ column, value }) => row === undefined || (column.cell.read(row) | 0) !== (value | 0));
    if (row === undefined || cells.length > 0) differences.push({ id, serverRow, row, cells });
  }
  return differences;
}
