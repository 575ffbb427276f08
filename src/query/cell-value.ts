import { ICON_COLUMNS } from '../common/icon-columns';
import type { RecordIndex } from '../formats/table-file';
import type { Flag, FlagsReading, KeyReading, MaskReading, Reading, Term } from '../schema/meaning';
import { bitHex, bitNames, bitWidth, maskOf, rawBits, setBits } from './flag-bits';
import { addressOf, followKey, readingWith, type RowAddress } from './keys';
import { maskGroups } from './mask-groups';
import { rowLabel } from './row-label';
import { storedText, type Column, type Links, type Table } from './table';
import { formatUnit, isUnit, rgbOf } from './units';

export interface RowLink {
  readonly table: string;
  readonly address: RowAddress;
}

export interface Badge {
  readonly hex: string;
  /** Undefined for a bit with no name. */
  readonly flag?: Flag;
  readonly link?: RowLink;
}

/** A cell as the UI shows it. `stored` is always the exact stored value. */
export type CellValue = { readonly stored: string; readonly isNull?: boolean } & (
  | { readonly kind: 'number' | 'text'; readonly isPicture?: true }
  /** `stored` is the offset that leads outside the string block. */
  | { readonly kind: 'bad-text' }
  /** A time, a date or a price. */
  | { readonly kind: 'unit'; readonly label: string }
  | { readonly kind: 'enum'; readonly term?: Term }
  /** `badges` has one for each set bit. `summary` is shown instead, where some bits have a name together. */
  | {
      readonly kind: 'flags';
      readonly badges: readonly Badge[];
      readonly summary?: readonly Badge[];
      /** Every bit is set, or none is and that means the same. */
      readonly isAll: boolean;
    }
  /** `rgb` is six hex digits. */
  | { readonly kind: 'color'; readonly rgb: string }
  | { readonly kind: 'key'; readonly link: RowLink; readonly label: string; readonly constant?: string }
  | {
      readonly kind: 'broken-key';
      readonly table: string;
      readonly cause: 'table-closed' | 'no-row';
      readonly constant?: string;
    }
);

function linkTo(table: Table, row: RecordIndex, links: Links): RowLink | undefined {
  return links.isBorrowed?.(table.name) ? undefined : { table: table.name, address: addressOf(table, row) };
}

function keyValue(
  reading: KeyReading,
  column: Column,
  row: RecordIndex,
  links: Links,
  stored: string,
): CellValue {
  const target = followKey(reading, column.cell.read(row), bitWidth(column), links);
  const constant = reading.constants?.get(column.cell.read(row));
  if (target.state === 'found') {
    const link = linkTo(target.table, target.row, links);
    const label = rowLabel(target.table, target.row, links);
    if (link) return { kind: 'key', stored, link, label, constant };
    const about = `Named from the baseline's ${target.table.name}, which the open files lack.`;
    return { kind: 'enum', stored, term: label ? { name: label, about, constant } : undefined };
  }
  if (target.state === 'none' || target.state === 'unknown') return { kind: 'number', stored };
  return { kind: 'broken-key', stored, table: reading.table, cause: target.state, constant };
}

export function badgeOf(reading: FlagsReading | MaskReading, bit: number, links: Links): Badge {
  const flag = bitNames(reading, links).get(bit);
  const target = reading.kind === 'mask' ? links.table(reading.table) : undefined;
  if (!target || flag?.row === undefined) return { hex: bitHex(bit), flag };
  return { hex: bitHex(bit), flag, link: linkTo(target, flag.row, links) };
}

/** One badge for each group that is wholly set, then the bits that are left. Undefined where no group is. */
function summaryOf(
  bits: readonly number[],
  reading: FlagsReading | MaskReading,
  table: Table,
  links: Links,
): Badge[] | undefined {
  const groups: Badge[] = [];
  let rest = bits;
  for (const group of bits.length > 1 ? maskGroups(reading, table, links) : []) {
    if (!group.bits.every((bit) => rest.includes(bit))) continue;
    const about = group.bits.map((bit) => bitNames(reading, links).get(bit)?.name).join(', ');

    groups.push({
      hex: `0x${maskOf(group.bits).toString(16)}`,
      flag: { bit: Math.min(...group.bits), name: group.name, about },
    });
    rest = rest.filter((bit) => !group.bits.includes(bit));
  }
  return groups.length > 0 ? [...groups, ...rest.map((bit) => badgeOf(reading, bit, links))] : undefined;
}

/** Text that lists keys shows as a badge for each. */
function keyList(reading: KeyReading, stored: string, links: Links): CellValue {
  const badges = [...new Set(stored.trim().split(/ +/))].map((id, bit): Badge => {
    const target = followKey(reading, Number(id), 32, links);
    if (target.state !== 'found') return { hex: id };
    return {
      hex: id,
      link: linkTo(target.table, target.row, links),
      flag: { bit, name: `${rowLabel(target.table, target.row, links)} ${id}`.trim() },
    };
  });
  return { kind: 'flags', stored, badges, isAll: false };
}

export function cellValue(table: Table, column: Column, row: RecordIndex, links: Links): CellValue {
  const value = column.cell.read(row);
  if (column.type === 'string' && table.text.isBad(value)) return { kind: 'bad-text', stored: String(value) };
  const stored = storedText(table, column, row);
  if (column.cell.isNull?.(row)) return { kind: 'number', stored, isNull: true };
  const { listOf } = column.meaning;
  if (listOf && /^[\d ]*\d *$/.test(stored)) return keyList(listOf, stored, links);
  const reading = readingWith(column.readingAt(row), links);
  const label = isUnit(reading) && formatUnit(reading, value);
  if (label) return { kind: 'unit', stored, label };

  switch (reading?.kind) {
    case 'key':
      return keyValue(reading, column, row, links, stored);
    case 'enum':
      return { kind: 'enum', stored, term: reading.values.get(value) ?? reading.values.get(value | 0) };
    case 'flags':
    case 'mask': {
      const bits = setBits(rawBits(column, row));
      const badges = bits.map((bit) => badgeOf(reading, bit, links));
      return {
        kind: 'flags',
        stored,
        badges,
        summary: summaryOf(bits, reading, table, links),
        isAll: bits.length === bitWidth(column) || (bits.length === 0 && reading.zeroIsAll === true),
      };
    }
    case 'color':
      return { kind: 'color', stored, rgb: rgbOf(value) };
    default:
      if (column.type === 'string' && stored && ICON_COLUMNS.get(table.name) === column.field.name)
        return { kind: 'text', stored, isPicture: true };
      return { kind: column.type === 'string' ? 'text' : 'number', stored };
  }
}

/** As `cellValue`, with one object for cells that are alike. It is then sent to the page, and rendered there, once. */
export function sharedCellValues(
  table: Table,
  column: Column,
  links: Links,
): (row: RecordIndex) => CellValue {
  const { read, readBig, readDouble, isNull } = column.cell;
  if (readBig || readDouble || isNull) return (row) => cellValue(table, column, row, links);
  const byReading = new Map<Reading | undefined, Map<number, CellValue>>();
  return (row) => {
    const [reading, stored] = [column.readingAt(row), read(row)];
    const known = byReading.get(reading) ?? new Map<number, CellValue>();
    const value = known.get(stored) ?? cellValue(table, column, row, links);
    byReading.set(reading, known.set(stored, value));
    return value;
  };
}

/** The words that a cell shows: its text, its target's label, its enum's or flags' names. Else empty. */
export function shownName(value: CellValue): string {
  switch (value.kind) {
    case 'text':
      return value.stored;
    case 'key':
    case 'unit':
      return value.label;
    case 'color':
      return `#${value.rgb}`;
    case 'enum':
      return value.term?.name ?? '';
    case 'flags':
      return (value.summary ?? value.badges).map((badge) => badge.flag?.name ?? badge.hex).join(', ');
    default:
      return '';
  }
}
