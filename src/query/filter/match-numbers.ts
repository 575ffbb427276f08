import { anyCellHolds } from '../../formats/scan-cells';
import { bitWidth, maskOf, rawBits } from '../flag-bits';
import { floatAt, type Column } from '../table';
import { cellReadings, type Numeric } from './numbers';
import { anyOf, NEVER, type RowTest } from './row-test';

export type Ordering = '<' | '<=' | '>' | '>=';

const ORDERINGS: Readonly<Record<Ordering, (cell: Numeric, bound: Numeric) => boolean>> = {
  '<': (cell, bound) => cell < bound,
  '<=': (cell, bound) => cell <= bound,
  '>': (cell, bound) => cell > bound,
  '>=': (cell, bound) => cell >= bound,
};

/** 0.1 stands for the float nearest to it, which is what a file that "holds 0.1" holds. */
function nearestFloat({ cell }: Column, value: Numeric): number {
  return cell.readDouble ? Number(value) : Math.fround(Number(value));
}

/** A server's NULL reads as 0 or as empty text, and is neither. */
export function unlessNull({ cell: { isNull } }: Column, test: RowTest): RowTest {
  return isNull && test !== NEVER ? (row) => !isNull(row) && test(row) : test;
}

export function equalityTest(column: Column, values: readonly Numeric[]): RowTest {
  const { read, readBig } = column.cell;
  if (column.type === 'float') {
    const floats = new Set(values.map((value) => nearestFloat(column, value)));
    return floats.size > 0 ? (row) => floats.has(floatAt(column, row)) : NEVER;
  }
  const exact = new Set(values.flatMap((value) => cellReadings(value, bitWidth(column))));
  if (exact.size === 0) return NEVER;
  if (readBig) return (row) => exact.has(readBig(row));
  const wanted = new Set([...exact].map((value) => Number(value) | 0));
  const [only] = wanted;
  return wanted.size === 1 ? (row) => (read(row) | 0) === only : (row) => wanted.has(read(row) | 0);
}

/** Whether any of these columns holds the number. */
export function anyEqualTest(columns: readonly Column[], value: Numeric): RowTest {
  const isWord = (column: Column): boolean =>
    column.type === 'int' && bitWidth(column) === 32 && !column.cell.isNull;
  const others = columns
    .filter((column) => !isWord(column))
    .map((column) => unlessNull(column, equalityTest(column, [value])));
  const [signed] = cellReadings(value, 32);
  const anyWord =
    signed === undefined
      ? NEVER
      : anyCellHolds(
          columns.filter(isWord).map(({ cell }) => cell),
          Number(signed) | 0,
        );
  return anyOf([anyWord, ...others]);
}

export function orderTest(column: Column, ordering: Ordering, value: Numeric): RowTest {
  const { read, readBig } = column.cell;
  const holds = ORDERINGS[ordering];
  if (readBig) return (row) => holds(readBig(row), value);
  if (column.type === 'float') {
    const float = nearestFloat(column, value);
    return (row) => holds(floatAt(column, row), float);
  }
  const bound = Number(value);
  return (row) => holds(read(row), bound);
}

export function allBitsTest(column: Column, mask: bigint): RowTest {
  const { read, readBig } = column.cell;
  if (readBig) return (row) => (rawBits(column, row) & mask) === mask;
  const word = Number(mask) | 0;
  return (row) => (read(row) & word) === word;
}

export function anyBitTest(column: Column, bits: readonly number[]): RowTest {
  const { read, readBig } = column.cell;
  const mask = BigInt.asUintN(bitWidth(column), maskOf(bits));
  if (mask === 0n) return NEVER;
  if (readBig) return (row) => (rawBits(column, row) & mask) !== 0n;
  const word = Number(mask) | 0;
  return (row) => (read(row) & word) !== 0;
}
