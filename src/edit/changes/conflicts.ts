import type { RecordIndex } from '../../formats/table-file';
import type { RowKey } from './table-changes';
import { printValue, type Value } from './values';

/** Keep the open table's, take the incoming, or keep both with another ID for the incoming row. */
export type Settlement = 'ours' | 'theirs' | 'renumber';

/** One cell in three ways. A side that lacks the row has no value. */
export interface CellVersions {
  readonly column: string;
  /** What the changes started from. */
  readonly base?: Value;
  readonly ours?: Value;
  readonly theirs?: Value;
}

/** A row, or some of its cells. */
export interface RowVersions {
  /** `ID 72` */
  readonly row: string;
  /** In the open table. */
  readonly record: RecordIndex | undefined;
  readonly cells: readonly CellVersions[];
}

const KINDS = {
  cell: 'was changed on both sides',
  added: 'was added on both sides',
  removed: 'is to be removed, but was changed here',
  missing: 'is to be changed, but is not here',
} as const;

export interface Conflict extends RowVersions {
  /** The same in every plan of these changes. */
  readonly id: string;
  readonly table: string;
  readonly kind: keyof typeof KINDS;
  readonly choices: readonly Settlement[];
  /** While there is none, ours stays. */
  readonly settlement?: Settlement;
  /** What the incoming row is renumbered to. */
  readonly newId?: number;
}

/** An answer that is not among the conflict's choices settles nothing. */
export type Settle = (conflict: Conflict) => Settlement | undefined;

/** `ID 72`, `ID 72 (number 2)`, `RaceID 1, ClassID 2` or `row 17` */
export function nameOfRow({ row, index }: RowKey): string {
  const key = Object.entries(row).map(([name, value]) => `${name} ${printValue(value)}`);
  if (key.length === 0) return `row ${index}`;
  return key.join(', ') + (index > 0 ? ` (number ${index + 1})` : '');
}

/** A heading, and an indented line for each cell. */
export function conflictLines({ table, row, kind, cells }: Conflict): string[] {
  const lines = cells.map(({ column, base, ours, theirs }) => {
    const sides = Object.entries({ was: base, here: ours, incoming: theirs });
    const texts = sides.flatMap(([side, value]) =>
      value === undefined ? [] : `${side} ${printValue(value)}`,
    );
    return `  ${column}: ${texts.join(', ')}`;
  });
  return [`${table}: ${row} ${KINDS[kind]}.`, ...lines];
}
