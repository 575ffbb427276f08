import { bitNames } from '../flag-bits';
import { targetTables, type Column, type Links, type Table } from '../table';
import { chosenTarget, columnsNamed } from './columns-named';
import { bitsTest, boundTest, listTest, shownTest, type Subject } from './match-column';
import { keyTest } from './match-names';
import { anyBitTest, unlessNull } from './match-numbers';
import { equalToAny, patternOf, textTest } from './match-text';
import { closedTable, compileSuitable, unknownColumn } from './mistakes';
import { ALWAYS, anyOf, byReading, NEVER, remembered, type FilterContext, type RowTest } from './row-test';
import { FilterError, type Comparison, type Name, type Value } from './syntax';

/** Compiles the last step of a path, in the table that the keys before it lead to. */
type LastStep = (table: Table, columns: readonly Column[]) => RowTest;

function textColumnsTest(table: Table, columns: readonly Column[], term: Comparison): RowTest {
  const { operator, values } = term;
  if (operator !== ':' && operator !== '=' && operator !== '!=') {
    const message = `${columns[0]?.field.name} holds text. Use : for a part of it, or = for the whole.`;
    throw new FilterError(message, term);
  }
  const wholes = values.filter((value) => operator !== ':' && value.kind !== 'regex');
  const patterns = values.filter((value) => !wholes.includes(value)).map(patternOf);
  if (wholes.length > 0) patterns.push(equalToAny(wholes.map((value) => value.text)));
  return anyOf(patterns.map((pattern) => textTest(table, columns, pattern)));
}

function numberColumnTest(subject: Subject, term: Comparison): RowTest {
  const { operator, values } = term;
  if (operator === '=' || operator === '!=') return listTest(subject, values);
  if (operator === ':') return anyOf(values.map((value) => shownTest(subject, value)));
  if (operator === '&') return anyOf(values.map((value) => bitsTest(subject, value)));
  if (values.length > 1) {
    throw new FilterError(
      `${operator} takes one number, not a list. Write a fraction with a point: 0.5.`,
      term,
    );
  }
  return anyOf(values.map((value) => boundTest(subject, operator, value)));
}

/** Whether a key or a mask leads to a row that passes the test for its table. */
function linkTest(column: Column, targetTests: ReadonlyMap<string, RowTest>, links: Links): RowTest {
  return byReading(column, (reading) => {
    if (reading.kind !== 'key' && reading.kind !== 'mask') return NEVER;
    const test = targetTests.get(reading.table) ?? NEVER;
    if (reading.kind === 'key') return keyTest(column, reading, test, links);
    const matching = [...bitNames(reading, links).values()].filter(
      ({ row }) => row !== undefined && test(row),
    );
    return anyBitTest(
      column,
      matching.map(({ bit }) => bit),
    );
  });
}

function pathTest(root: Table, path: readonly Name[], lastStep: LastStep, context: FilterContext): RowTest {
  const { links } = context;
  // Keys with several targets would otherwise multiply the work at every step.
  const compiled = new Map<string, RowTest | FilterError>();

  function targetTest(target: Table, depth: number): RowTest {
    const key = `${depth} ${target.name}`;
    let result = compiled.get(key);
    try {
      result ??= remembered(stepTest(target, depth), target.rowCount);
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      result = error;
    }
    compiled.set(key, result);
    if (result instanceof FilterError) throw result;
    return result;
  }

  function stepTest(table: Table, depth: number): RowTest {
    const [name, next, afterNext] = path.slice(depth);
    if (!name) return NEVER;
    const columns = columnsNamed(table, name.text);
    const [first] = columns;
    if (!first) throw unknownColumn(table, name, context);
    if (!next) return lastStep(table, columns);

    const chosen = afterNext && chosenTarget(columns, next.text);
    const targets = chosen ? [chosen] : targetTables(columns);
    if (targets.length === 0) {
      throw new FilterError(`${name.text} is not a foreign key, so it leads to no ${next.text}.`, name);
    }
    const open = targets.flatMap((target) => {
      const found = links.table(target);
      return found ? [{ target, found }] : [];
    });
    if (open.length === 0) throw closedTable(table, first, targets, name);
    const nextDepth = depth + (chosen ? 2 : 1);
    const tests = new Map(
      compileSuitable(open, ({ target, found }) => [target, targetTest(found, nextDepth)] as const),
    );
    return anyOf(columns.map((column) => linkTest(column, tests, links)));
  }

  return stepTest(root, 0);
}

export function comparisonTest(root: Table, term: Comparison, context: FilterContext): RowTest {
  const matchesValues =
    (asked: Comparison): LastStep =>
    (table, columns) => {
      if (columns.every((column) => column.type === 'string')) return textColumnsTest(table, columns, asked);
      const numeric = columns.filter((column) => column.type !== 'string');
      return anyOf(
        compileSuitable(numeric, (column) => numberColumnTest({ ...context, table, column }, asked)),
      );
    };
  // A server's table has no arrays, so a name there is one column.
  const matchesValuesOrNull: LastStep = (table, columns) => {
    const [column] = columns;
    if (!column || table.schema.source !== 'server') return matchesValues(term)(table, columns);
    const isNullWord = ({ kind, text }: Value): boolean => kind === 'word' && text.toUpperCase() === 'NULL';
    const values = ['=', '!='].includes(term.operator)
      ? term.values.filter((value) => !isNullWord(value))
      : term.values;
    return anyOf([
      values.length < term.values.length ? (column.cell.isNull ?? NEVER) : NEVER,
      values.length > 0 ? unlessNull(column, matchesValues({ ...term, values })(table, columns)) : NEVER,
    ]);
  };
  const matches = pathTest(root, term.path, matchesValuesOrNull, context);
  if (term.operator !== '!=') return matches;

  // A key that leads nowhere has no value to differ.
  const leadsSomewhere = pathTest(root, term.path, () => ALWAYS, context);
  return (row) => !matches(row) && leadsSomewhere(row);
}
