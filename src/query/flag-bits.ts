import { memoize } from '../common/collections';
import { shorten } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import type { Flag, FlagsReading, MaskReading } from '../schema/meaning';
import { rowLabel } from './row-label';
import { NO_LINKS, type Column, type Links, type Table } from './table';

/** A named bit. In a mask it also has the row that it stands for, whose constant and alias it takes. */
interface NamedBit extends Flag {
  readonly row?: RecordIndex;
}

export type BitNames = ReadonlyMap<number, NamedBit>;

const MAX_BIT = 63;

/** The bit that a row of a mask's target table stands for. */
export function bitOfRow(reading: MaskReading, target: Table, row: RecordIndex): number | undefined {
  const [bitColumn] = reading.bitColumn === undefined ? [] : target.find(reading.bitColumn);
  const bit = bitColumn ? bitColumn.cell.read(row) : (target.idColumn?.cell.read(row) ?? 0) - 1;
  return bit >= 0 && bit <= MAX_BIT ? bit : undefined;
}

function namesFromRows(reading: MaskReading, target: Table): BitNames {
  const [aliasColumn] = reading.aliasColumn === undefined ? [] : target.find(reading.aliasColumn);
  const names = new Map<number, NamedBit>();
  for (let row = 0; row < target.rowCount; row++) {
    const bit = bitOfRow(reading, target, row);
    if (bit === undefined || names.has(bit)) continue;
    const alias = aliasColumn && shorten(target.text.at(aliasColumn.cell.read(row)));
    const name = rowLabel(target, row, NO_LINKS) || alias || bitHex(bit);
    const about = reading.flags.find((flag) => flag.bit === bit && flag.name === alias)?.about;
    const constant = reading.constants?.get(target.idColumn?.cell.read(row) ?? 0);
    const [first, ...aliases] = [constant, alias].flatMap((word) => word || []);
    names.set(bit, { bit, name, about, constant: first, ...(aliases.length > 0 && { aliases }), row });
  }
  return names;
}

function withRowConstant(reading: FlagsReading | MaskReading, flag: Flag): Flag {
  const constant = reading.kind === 'mask' ? reading.constants?.get(flag.bit + 1) : undefined;
  return constant === undefined ? flag : { constant, ...flag };
}

const ownNames = memoize(
  (reading: FlagsReading | MaskReading): BitNames =>
    new Map(reading.flags.map((flag) => [flag.bit, withRowConstant(reading, flag)])),
);
const namesIn = memoize((target: Table) => memoize((reading: MaskReading) => namesFromRows(reading, target)));

/** The names of a column's bits. A mask takes them from its target table while that is open. */
export function bitNames(reading: FlagsReading | MaskReading, links: Links): BitNames {
  const target = reading.kind === 'mask' ? links.table(reading.table) : undefined;
  // An inferred table has no columns to take bits or names from.
  if (reading.kind === 'flags' || !target || target.schema.source === 'inferred') return ownNames(reading);
  return namesIn(target)(reading);
}

export function bitHex(bit: number): string {
  return `0x${(1n << BigInt(bit)).toString(16)}`;
}

/** The width of an integer column's cells. */
export function bitWidth(column: Column): number {
  return column.field.place === 'record' ? column.field.bits : 32;
}

/** Whether an integer column reads without a sign. */
export function isUnsigned({ role, field, meaning }: Column): boolean {
  if (field.keepsSign) return !field.signed;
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

/** An integer cell's bits as an unsigned number. */
export function rawBits(column: Column, row: RecordIndex): bigint {
  const { read, readBig } = column.cell;
  return BigInt.asUintN(bitWidth(column), readBig ? readBig(row) : BigInt(read(row)));
}

/** The numbers of the bits that are set, ascending. */
export function setBits(value: bigint): number[] {
  const bits: number[] = [];
  for (let rest = value, bit = 0; rest > 0n; rest >>= 1n, bit++) if (rest & 1n) bits.push(bit);
  return bits;
}

export function maskOf(bits: Iterable<number>): bigint {
  let mask = 0n;
  for (const bit of bits) mask |= 1n << BigInt(bit);
  return mask;
}
