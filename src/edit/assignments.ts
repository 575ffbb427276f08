import { EditError } from '../common/errors';
import { inBatches, ROWS_PER_BATCH, type Task } from '../common/task';
import { formatCount } from '../common/wording';
import { floatFromBits } from '../formats/float-bits';
import type { RecordIndex } from '../formats/table-file';
import { columnsNamed, isConditional } from '../query/filter/columns-named';
import { replacing, unknownColumn } from '../query/filter/mistakes';
import { parseNumber, type Numeric } from '../query/filter/numbers';
import {
  MAX_FILTER_LENGTH,
  peek,
  skipSpace,
  take,
  takeName,
  takeValue,
  type Scanner,
} from '../query/filter/parse-filter';
import { FilterError, printText, type Name, type Span, type Value } from '../query/filter/syntax';
import { bitWidth, isUnsigned } from '../query/flag-bits';
import type { Column, Links } from '../query/table';
import type { TableEditor } from './table-editor';
import { floatBits, setTyped, textOf, typedInteger } from './values';

type Arithmetic = '+=' | '-=' | '*=' | '/=';
/** `&=~` clears bits, and `&=` keeps only those. */
type Operator = '=' | Arithmetic | '|=' | '&=~' | '&=';

interface Assignment extends Span {
  readonly column: Name;
  readonly operator: Operator;
  readonly value: Value;
}

type RowChange = (row: RecordIndex) => void;

const OPERATOR = /\s*(&=\s*~|[-+*/|&]?=)(?!=)/y;
const NEXT_ASSIGNMENT = /[\p{L}\p{N}_[\]]+[-+*/|&]?=/uy;
const WORD = /\S+/y;

function parseAssignment(scanner: Scanner): Assignment {
  const start = scanner.at;
  const column = takeName(scanner);
  const operator = column && take(scanner, OPERATOR)?.[1]?.replace(/\s/g, '');
  if (!column || !operator) {
    const end = start + (peek({ ...scanner, at: start }, WORD)?.[0].length ?? 0);
    const hint = start > 0 ? ' Put a value with spaces in quotes.' : '';
    const message = `Write a column, then = += -= *= /= |= or &=~, then a value, as in Cost=0.${hint}`;
    throw new FilterError(message, { start, end });
  }
  const subject = { start, end: scanner.at };
  // In `Cost= Level=1` the value was forgotten; the next assignment is not it.
  const value = skipSpace(scanner) && peek(scanner, NEXT_ASSIGNMENT) ? undefined : takeValue(scanner, WORD);
  if (!value) {
    const written = scanner.text.slice(start, subject.end);
    throw new FilterError(`A value must follow ${written} For empty text, write "".`, subject);
  }
  if (value.kind === 'regex')
    throw new FilterError('A value cannot be a regular expression. Put text in quotes.', value);
  return { column, operator: operator as Operator, value, start, end: scanner.at };
}

function parseAssignments(text: string): Assignment[] {
  if (text.length > MAX_FILTER_LENGTH) {
    const message = `Assignments can have at most ${formatCount(MAX_FILTER_LENGTH)} characters.`;
    throw new FilterError(message, { start: MAX_FILTER_LENGTH, end: text.length });
  }
  const scanner = { text, at: 0 };
  const assignments: Assignment[] = [];
  for (skipSpace(scanner); scanner.at < text.length; skipSpace(scanner))
    assignments.push(parseAssignment(scanner));
  return assignments;
}

function calculate(operator: Arithmetic, left: number, right: number): number {
  if (operator === '+=') return left + right;
  if (operator === '-=') return left - right;
  return operator === '*=' ? left * right : left / right;
}

/** A decimal as an exact fraction, since 1.15 as a double would round 10 × 1.15 down. */
function fractionOf(operand: Numeric): [top: bigint, bottom: bigint] {
  if (typeof operand === 'bigint') return [operand, 1n];
  const [digits = '', exponent = ''] = operand.toExponential().split('e');
  const power = Number(exponent) - (digits.split('.')[1]?.length ?? 0);
  const [top, scale] = [BigInt(digits.replace('.', '')), 10n ** BigInt(Math.abs(power))];
  return power < 0 ? [top, scale] : [top * scale, 1n];
}

/** To the nearest, and halves away from zero. */
function divide(top: bigint, bottom: bigint): bigint {
  if (bottom === 1n) return top;
  return (2n * top + (top < 0n === bottom < 0n ? bottom : -bottom)) / (2n * bottom);
}

function integerArithmetic(
  editor: TableEditor,
  column: Column,
  operator: Arithmetic,
  operand: Numeric,
): RowChange {
  const [top, bottom] = fractionOf(operand);
  const half = 2n ** BigInt(bitWidth(column) - 1);
  // Unlike a typed −1, a result on the other side of the sign would be a wrap.
  const [lowest, highest] = isUnsigned(column) ? [0n, 2n * half - 1n] : [-half, half - 1n];
  const results: Record<Arithmetic, (old: bigint) => bigint> = {
    '+=': (old) => divide(old * bottom + top, bottom),
    '-=': (old) => divide(old * bottom - top, bottom),
    '*=': (old) => divide(old * top, bottom),
    '/=': (old) => divide(old * bottom, top),
  };
  return (row) => {
    const result = results[operator](BigInt(editor.get(row, column)));
    if (result < lowest || result > highest) {
      throw new EditError(
        `${column.name} would be ${result}, and holds ${formatCount(lowest)} to ${formatCount(highest)}.`,
      );
    }
    editor.set(row, column, result);
  };
}

function arithmetic(
  editor: TableEditor,
  column: Column,
  operator: Arithmetic,
  text: string,
  links: Links,
): RowChange {
  if (column.type === 'string') {
    if (operator !== '+=') throw new EditError(`${column.name} holds text, which takes only = and +=.`);
    return (row) => setTyped(editor, row, column, textOf(editor, row, column) + text, { links });
  }
  const operand = parseNumber(text);
  if (operand === undefined || !Number.isFinite(Number(operand))) {
    throw new EditError(`${operator} needs a number, and "${text}" is not one.`);
  }
  if (operator === '/=' && Number(operand) === 0) throw new EditError('A number cannot be divided by 0.');
  if (column.type === 'int') return integerArithmetic(editor, column, operator, operand);
  return (row) => {
    const old = floatFromBits(Number(editor.get(row, column)));
    const result = calculate(operator, old, Number(operand));
    // What is not a number keeps its bits.
    if (Number.isFinite(old) && result !== old) editor.set(row, column, floatBits(result, String(result)));
  };
}

/** The value is looked up once, unless another column decides what its names are. */
function integerValue(
  editor: TableEditor,
  column: Column,
  text: string,
  links: Links,
): (row: RecordIndex) => bigint {
  const inRow = (row: RecordIndex): bigint => typedInteger(editor, row, column, text, links);
  if (parseNumber(text) === undefined && (isConditional(column) || column.meaning.reading?.kind === 'color'))
    return inRow;
  // No row holds anything there, so a name must be the only one of its kind.
  const value = inRow(editor.rowCount);
  return () => value;
}

function compile(
  editor: TableEditor,
  column: Column,
  { operator, value: { text } }: Assignment,
  links: Links,
): RowChange {
  if (operator === '+=' || operator === '-=' || operator === '*=' || operator === '/=') {
    return arithmetic(editor, column, operator, text, links);
  }
  if (column.type !== 'int') {
    if (operator === '=') return (row) => setTyped(editor, row, column, text, { links });
    throw new EditError(`${column.name} holds ${column.type === 'float' ? 'floats' : 'text'}, not flags.`);
  }
  if (text.trim() === '') throw new EditError(`${column.name} needs a number, and cannot be empty.`);
  const valueIn = integerValue(editor, column, text.trim(), links);
  return (row) => {
    const [old, value] = [BigInt(editor.get(row, column)), valueIn(row)];
    if (operator === '=') editor.set(row, column, value);
    else
      editor.set(row, column, operator === '|=' ? old | value : old & (operator === '&=' ? value : ~value));
  };
}

/**
 * Applies assignments such as `Cost*=1.5 Flags|=Flying` to rows, from left to right. An array's name stands for
 * all its elements. Rejects with a `FilterError` that points at the mistake.
 */
export async function assign(
  editor: TableEditor,
  rows: ArrayLike<RecordIndex>,
  text: string,
  links: Links,
  task: Task,
): Promise<void> {
  function pointed({ value }: Assignment, error: unknown, row?: RecordIndex): unknown {
    if (!(error instanceof EditError)) return error;
    const where = row === undefined || rows.length === 1 ? '' : `In ${editor.nameOf(row)}: `;
    const fix =
      error.suggestion === undefined ? undefined : replacing(text, value, printText(error.suggestion));
    return new FilterError(where + error.message, value, fix);
  }

  const changes = parseAssignments(text).flatMap((assignment) => {
    const columns = columnsNamed(editor.table, assignment.column.text).filter(({ index }) => index >= 0);
    if (columns.length === 0) throw unknownColumn(editor.table, assignment.column, { filter: text, links });
    try {
      return columns.map((column) => ({ assignment, change: compile(editor, column, assignment, links) }));
    } catch (error) {
      throw pointed(assignment, error);
    }
  });
  await inBatches(rows.length, ROWS_PER_BATCH, task, (from, to) => {
    for (const { assignment, change } of changes) {
      let at = from;
      try {
        for (; at < to; at++) change(rows[at] ?? 0);
      } catch (error) {
        throw pointed(assignment, error, rows[at]);
      }
    }
  });
}
