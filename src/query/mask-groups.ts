import type { RecordIndex } from '../formats/table-file';
import { covers } from '../schema/build';
import type { MaskGroup, MaskReading, Reading } from '../schema/meaning';
import { bitNames } from './flag-bits';
import type { Links, Table } from './table';

/** Several bits of a mask that have one name, as Alliance stands for its races. */
export interface NamedGroup {
  readonly name: string;
  readonly bits: readonly number[];
}

function isMember({ where }: MaskGroup, target: Table, row: RecordIndex): boolean {
  return where.every(({ column, mask = -1, value }) => {
    const [cell] = target.find(column);
    return cell !== undefined && (cell.cell.read(row) & mask) === value;
  });
}

function bitsOf(group: MaskGroup, stock: number, reading: MaskReading, links: Links): number[] {
  const target = links.table(reading.table);
  return [...bitNames(reading, links).values()]
    .filter(({ bit, row }) =>
      target && row !== undefined ? isMember(group, target, row) : (stock >>> bit) & 1,
    )
    .map(({ bit }) => bit);
}

/** A mask's groups in a table's build, widest first. The open target table decides, so a mod's races count. */
export function maskGroups(reading: Reading, table: Table, links: Links): NamedGroup[] {
  const { build } = table.schema;
  if (reading.kind !== 'mask' || build === undefined) return [];
  return (reading.groups ?? []).flatMap((group) => {
    const stock = group.stock.find(({ builds }) => covers(builds, build));
    const bits = stock ? bitsOf(group, stock.mask, reading, links) : [];
    return bits.length > 1 ? { name: group.name, bits } : [];
  });
}
