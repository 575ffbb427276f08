import { filledSlots } from '../create-table';
import { isStored, type Column, type Table } from '../table';
import { compareCells, type CellComparison, type Sides } from './compare-cells';

/** A column of either side, with its namesake on the other if there is one. */
export interface ColumnPair extends Partial<Sides<Column>> {
  /** The open table's column, or else the baseline's. */
  readonly column: Column;
  readonly isId: boolean;
  /** Undefined when one side lacks the column, or it is left out. */
  readonly comparison?: CellComparison;
}

export interface ColumnChoices {
  /** Leaves out localized strings and their masks. */
  readonly ignoresText?: boolean;
  /** Names of columns to leave out. */
  readonly ignored?: readonly string[];
  /** Compares what is stored, slot by slot in every language, and pairs the rows of a repeated key in file order. */
  readonly isExact?: boolean;
}

/** Each side's locale slot, if neither has any text in the other's. */
export function differingLanguages({ before, after }: Sides<Table>): Sides<number> | undefined {
  const [oldSlot, newSlot] = [before.localeSlot, after.localeSlot];
  if (oldSlot === undefined || newSlot === undefined || oldSlot === newSlot) return undefined;
  const [oldFilled, newFilled] = [filledSlots(before), filledSlots(after)];
  const areApart = !oldFilled.includes(newSlot) && !newFilled.includes(oldSlot);
  return areApart && oldFilled.length > 0 && newFilled.length > 0
    ? { before: oldSlot, after: newSlot }
    : undefined;
}

/** The same for `Flags` and `Flags_0`, and for `Name` and `Name_lang`, which later builds turn one into the other. */
function keyOf(table: Table, column: Column): string {
  if (column === table.idColumn) return 'id';
  return [column.field.name.toLowerCase().replace(/_lang$/, ''), column.role, column.element].join(' ');
}

function byKey(table: Table): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const column of table.columns.filter(({ role }) => role !== 'position')) {
    let key = keyOf(table, column);
    while (columns.has(key)) key += '+';
    columns.set(key, column);
  }
  return columns;
}

/** The shown text repeats one slot, so that slot counts only where the shown text hides its change. */
function withoutRepeats(pairs: readonly ColumnPair[], slot: number | undefined): ColumnPair[] {
  return pairs.map((pair) => {
    const { column, comparison } = pair;
    if (column.role !== 'slot' || column.element !== slot || !comparison) return pair;
    const shown = pairs.find((other) => other.column.field === column.field)?.comparison;
    const differs: CellComparison['differs'] = (before, after) =>
      comparison.differs(before, after) && !shown?.differs(before, after);
    return { ...pair, comparison: { ...comparison, differs } };
  });
}

/** The open table's columns in their order, then those that only the baseline has. */
export function pairColumns(
  tables: Sides<Table>,
  languages: Sides<number> | undefined,
  choices: ColumnChoices,
): ColumnPair[] {
  const [oldColumns, newColumns] = [byKey(tables.before), byKey(tables.after)];
  const ignored = new Set(choices.ignored?.map((name) => name.toLowerCase()));
  const isLeftOut = ({ name, field }: Column): boolean =>
    (choices.ignoresText === true && field.type === 'locstring') ||
    ignored.has(name.toLowerCase()) ||
    ignored.has(field.name.toLowerCase());
  const isOwnLanguage = ({ role, element }: Column): boolean =>
    role === 'slot' && (element === languages?.before || element === languages?.after);

  const pairs = [...new Map([...newColumns, ...oldColumns])].flatMap(([key, either]): ColumnPair[] => {
    const [before, after] = [oldColumns.get(key), newColumns.get(key)];
    const column = after ?? either;
    if (choices.isExact ? !isStored(tables[after ? 'after' : 'before'], column) : isOwnLanguage(column))
      return [];
    const comparison =
      before && after && !isLeftOut(column) ? compareCells(tables, { before, after }) : undefined;
    return [{ column, before, after, isId: key === 'id', comparison }];
  });
  if (choices.isExact) return pairs;
  const { before, after } = tables;
  return withoutRepeats(pairs, before.localeSlot === after.localeSlot ? after.localeSlot : undefined);
}
