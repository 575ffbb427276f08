import type { RecordIndex } from '../formats/table-file';
import type { Axis, ColumnMeaning } from '../schema/meaning';
import type { Column } from './table';

/** A column of integers that follow from a row's position, and that no file stores. */
export function positionColumn(
  name: string,
  meaning: ColumnMeaning,
  read: (row: RecordIndex) => number,
): Column {
  return {
    index: -1,
    name,
    field: {
      name,
      type: 'int',
      bits: 32,
      signed: false,
      count: 1,
      place: 'record',
      isId: false,
      isArray: false,
      isGuess: false,
      meanings: [meaning],
    },
    element: 0,
    role: 'position',
    type: 'int',
    cell: { read, span: () => undefined },
    meaning,
    readingAt: () => meaning.reading,
  };
}

/**
 * The class, rating and level that each row of a game table is for. `positionOf` counts from 0. Servers with
 * a higher level cap lengthen every run, so runs are as long as the rows allow where those divide evenly.
 */
export function axisColumns(
  axes: readonly Axis[],
  rowCount: number,
  positionOf: (row: RecordIndex) => number,
): Column[] {
  const [outer, inner] = axes;
  if (!outer) return [];
  const run =
    inner && rowCount > 0 && rowCount % outer.count === 0 ? rowCount / outer.count : (inner?.count ?? 1);
  const column = ({ name, first, reading }: Axis, step: (position: number) => number): Column =>
    positionColumn(
      name,
      { about: 'Follows from where the row is; the file does not store it.', reading },
      (row) => first + step(positionOf(row)),
    );
  return [
    column(outer, (position) => Math.floor(position / run)),
    ...(inner ? [column(inner, (position) => position % run)] : []),
  ];
}
