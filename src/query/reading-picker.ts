import type { CellReader, RecordIndex } from '../formats/table-file';
import type { Reading, ReadingCase } from '../schema/meaning';
import type { Column } from './table';

type ReadColumn = Pick<Column, 'type' | 'element' | 'cell' | 'meaning'>;
type Find = (name: string) => readonly Pick<Column, 'cell'>[];

/** One cell's say in a column's reading. */
interface Decider {
  readonly read: CellReader['read'];
  readonly readings: Map<number, Reading>;
  readonly belowZero?: Reading;
}

/** Neighbouring cases that ask the same cell become one lookup, as a column of Spell has dozens. */
function decidersOf(column: ReadColumn, cases: readonly ReadingCase[], find: Find): Decider[] {
  const deciders: Decider[] = [];
  for (const { column: name, values, isNegative, reading } of cases) {
    if (isNegative) {
      deciders.push({ read: column.cell.read, readings: new Map(), belowZero: reading });
      continue;
    }
    const named = find(name);
    const read = named[named.length > 1 ? column.element : 0]?.cell.read;
    if (!read) continue;
    let decider = deciders.at(-1);
    if (decider?.read !== read) deciders.push((decider = { read, readings: new Map() }));
    for (const value of values) if (!decider.readings.has(value)) decider.readings.set(value, reading);
  }
  return deciders;
}

function decidedReading(deciders: readonly Decider[], row: RecordIndex): Reading | undefined {
  for (const { read, readings, belowZero } of deciders) {
    const value = read(row);
    const reading = belowZero && value < 0 ? belowZero : readings.get(value);
    if (reading) return reading;
  }
  return undefined;
}

/** Gives each row the reading of the column's first case that holds there, or else the column's own. */
export function readingPicker(column: ReadColumn, find: Find): Column['readingAt'] {
  if (column.type !== 'int') return () => undefined;
  const { cases = [], reading } = column.meaning;
  const { isNull } = column.cell;
  const deciders = decidersOf(column, cases, find);
  if (deciders.length === 0 && !isNull) return () => reading;
  return (row) => (isNull?.(row) ? undefined : (decidedReading(deciders, row) ?? reading));
}
