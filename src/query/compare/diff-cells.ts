import { cellValue, type Badge, type CellValue } from '../cell-value';
import { rowLabel } from '../row-label';
import type { Links } from '../table';
import type { Sides } from './compare-cells';
import {
  changeOf,
  isChangedIn,
  rowOn,
  shownSide,
  type Change,
  type DiffColumn,
  type DiffIndex,
  type TableDiff,
} from './diff-tables';

export type DiffCell =
  | { readonly kind: 'change'; readonly change: Change }
  /** Without a value where the row's side lacks the column. */
  | { readonly kind: 'plain'; readonly value?: CellValue }
  | ({ readonly kind: 'changed' } & Sides<CellValue>)
  | ({
      readonly kind: 'bits';
      readonly gained: readonly Badge[];
      readonly lost: readonly Badge[];
    } & Sides<CellValue>);

/** A diff with the tables that each side's keys lead into. */
export interface LinkedDiff extends TableDiff {
  readonly links: Sides<Links>;
}

function valueOn(
  diff: LinkedDiff,
  side: keyof Sides<unknown>,
  column: DiffColumn,
  index: DiffIndex,
): CellValue | undefined {
  const [own, row] = [column[side], rowOn(diff, side, index)];
  if (!own || row === undefined) return undefined;
  return cellValue(diff.tables[side], own, row, diff.links[side]);
}

export function shownValue(diff: LinkedDiff, column: DiffColumn, index: DiffIndex): CellValue | undefined {
  return valueOn(diff, shownSide(diff, column, index), column, index);
}

function onlyIn(badges: readonly Badge[], others: readonly Badge[]): Badge[] {
  return badges.filter(({ hex }) => !others.some((other) => other.hex === hex));
}

export function diffCell(diff: LinkedDiff, column: DiffColumn, index: DiffIndex): DiffCell {
  const after = shownValue(diff, column, index);
  const before = isChangedIn(diff, column, index) ? valueOn(diff, 'before', column, index) : undefined;
  if (!before || !after) return { kind: 'plain', value: after };
  if (before.kind !== 'flags' || after.kind !== 'flags') return { kind: 'changed', before, after };
  return {
    kind: 'bits',
    before,
    after,
    gained: onlyIn(after.badges, before.badges),
    lost: onlyIn(before.badges, after.badges),
  };
}

/** The side that names a row: the open table, unless the row was removed. */
export function ownSide(diff: TableDiff, index: DiffIndex): keyof Sides<unknown> {
  return changeOf(diff, index) === 'removed' ? 'before' : 'after';
}

export function ownRow(diff: TableDiff, index: DiffIndex): number {
  return rowOn(diff, ownSide(diff, index), index) ?? 0;
}

export function diffRowLabel(diff: LinkedDiff, index: DiffIndex): string {
  const side = ownSide(diff, index);
  return rowLabel(diff.tables[side], ownRow(diff, index), diff.links[side]);
}

export function onlySide({ before, after }: DiffColumn): keyof Sides<unknown> | undefined {
  if (before && after) return undefined;
  return before ? 'before' : 'after';
}
