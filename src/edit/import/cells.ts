/** Holds a file's cell against the table's. */
import { EditError } from '../../common/errors';
import { shorten } from '../../common/wording';
import { bitsOfFloat, floatFromBits } from '../../formats/float-bits';
import { unguarded } from '../../formats/formula-guard';
import type { RecordIndex } from '../../formats/table-file';
import { onOneLine } from '../../query/export/wdbx';
import { cellReadings, parseFloatValue, parseNumber } from '../../query/filter/numbers';
import { bitWidth } from '../../query/flag-bits';
import type { Column, Links } from '../../query/table';
import type { TableEditor } from '../table-editor';
import { fitted, floatBits, setTyped, textOf, typedInteger, withLf } from '../values';
import type { Target } from './columns';
import { floatPrintsAs, hasLostDigits, integerPrintsAs, plainNumber, type NumberStyle } from './numbers';
import { AmbiguityError, type ImportOptions } from './options';

/** What a program on the way has lost of a value that is otherwise the table's. */
export type Loss = 'digits' | 'line breaks' | 'letters';

/** Undefined where the cell has the value already; otherwise why it is kept, or the step that writes it. */
export type Difference = Loss | (() => void) | undefined;

export interface CellContext {
  readonly editor: TableEditor;
  readonly links: Links;
  readonly style: NumberStyle;
  readonly options: ImportOptions;
}

const NO_VALUE = /^(|NULL|\\N)$/i;
const SPREADSHEET_ERROR = /^(#(NAME\?|VALUE!|REF!|DIV\/0!|NUM!|N\/A|ERROR!|WERT!|NOM\s?\?|ИМЯ\?)|Err:\d{3})$/;

function textLoss(old: string, text: string): Loss | undefined {
  // Saved in a code page, a letter that it lacks becomes a question mark.
  const isMarked = (plain: string): boolean =>
    plain.length === text.length &&
    text
      .split('')
      .every((letter, at) => letter === plain[at] || (letter === '?' && plain.charCodeAt(at) > 0x7f));
  if (text.includes('?') && isMarked(old)) return 'letters';
  const flat = [
    old.replaceAll('\r\n', ''),
    old.replace(/[\r\n]/g, ''),
    onOneLine(old),
    withLf(old).replaceAll('\n', ' '),
  ];
  return flat.some((plain) => withLf(plain) === withLf(text)) ? 'line breaks' : undefined;
}

function textDifference(context: CellContext, row: RecordIndex, column: Column, text: string): Difference {
  const { editor, links, options } = context;
  const old = textOf(editor, row, column);
  if (withLf(old) === withLf(text)) return undefined;
  if (SPREADSHEET_ERROR.test(text))
    throw new EditError(
      `${text} is a spreadsheet's error. It took the text for a formula: put ' in front of it.`,
    );
  return (
    (!options.takesLosses && textLoss(old, text)) ||
    ((): void => setTyped(editor, row, column, text, { links }))
  );
}

function floatDifference(
  context: CellContext,
  row: RecordIndex,
  column: Column,
  written: string,
): Difference {
  const { editor, style, options } = context;
  const old = Number(editor.get(row, column)) >>> 0;
  const text = plainNumber(written, false, style, (reading) => floatPrintsAs(old, reading));
  const parsed = /x/i.test(text) ? undefined : parseFloatValue(text);
  if (parsed === undefined) throw new EditError(`"${shorten(written, 60)}" is not a number such as 1.5.`);
  const bits = /\d/.test(text) ? floatBits(Number(text), written) : bitsOfFloat(Number(parsed));
  // There are many NaNs, and all print alike.
  if (Object.is(floatFromBits(bits), floatFromBits(old))) return undefined;
  return !options.takesLosses && floatPrintsAs(old, text)
    ? 'digits'
    : (): void => editor.set(row, column, bits);
}

function wholeNumber(text: string): bigint | undefined {
  if (hasLostDigits(text))
    throw new EditError(`${text} has lost digits. Write them all, as text if the program rounds them.`);
  const number = parseNumber(text);
  return typeof number === 'bigint' || Number.isSafeInteger(number) ? BigInt(number ?? 0) : undefined;
}

function integerDifference(
  context: CellContext,
  row: RecordIndex,
  target: Target,
  written: string,
): Difference {
  const { editor, links, style } = context;
  const { column, high } = target;
  const bits = high ? 64 : bitWidth(column);
  const half = (cell: Column): bigint => BigInt.asUintN(bitWidth(cell), BigInt(editor.get(row, cell)));
  const old = cellReadings(high ? (half(high) << 32n) | half(column) : half(column), bits);
  const text = plainNumber(written, true, style, (reading) =>
    old.some((value) => Number(value) === Number(reading)),
  );
  if (old.some((value) => String(value) === text)) return undefined;
  // The text cannot be taken instead, whatever the user chooses: its last digits are not known.
  if (old.some((value) => integerPrintsAs(value, text))) return 'digits';

  if (!high && column.type === 'int') {
    const value = fitted(
      column,
      wholeNumber(text) ?? typedInteger(editor, row, column, shorten(text), links),
    );
    return old.includes(value) ? undefined : (): void => editor.set(row, column, value);
  }
  const [value] = cellReadings(wholeNumber(text) ?? Number.NaN, bits);
  if (value === undefined)
    throw new EditError(`"${shorten(written, 60)}" is not a whole number of ${bits} bits.`);
  if (old.includes(value)) return undefined;
  return () => {
    editor.set(row, column, Number(BigInt.asUintN(32, value)));
    if (high) editor.set(row, high, Number(BigInt.asUintN(32, value >> 32n)));
  };
}

/** Whether the cell holds 0 or no text. */
export function isBlank({ editor }: CellContext, row: RecordIndex, { column, high, type }: Target): boolean {
  if (type === 'string') return textOf(editor, row, column) === '';
  return [column, high].every((cell) => !cell || Number(editor.get(row, cell)) === 0);
}

/** Throws an `EditError` for a value that the cell cannot take. Nothing is written until the result is called. */
export function differenceOf(
  context: CellContext,
  row: RecordIndex,
  target: Target,
  cell: string,
  isExact: boolean,
): Difference {
  const { editor, options } = context;
  const { column, type } = target;
  // Nearly every cell of a whole table is settled here.
  const old = editor.get(row, column);
  if (type === 'string') {
    if (cell === '' && editor.table.text.isEmpty(Number(old)) && !editor.cells.has(column)) return undefined;
    const isKept = isExact || !cell.startsWith("'") || cell === textOf(editor, row, column);
    return textDifference(context, row, column, isKept ? cell : unguarded(cell));
  }
  if (!target.high && (old === 0 ? cell === '0' : type === 'int' && cell === String(old))) return undefined;

  let text = cell.trim().replace(/^'/, '');
  if (NO_VALUE.test(text)) {
    if (row >= editor.table.rowCount || options.emptyNumbers === 'keep' || isBlank(context, row, target))
      return undefined;
    if (!options.emptyNumbers) {
      throw new AmbiguityError('It is empty, and the table has a number there. Write that number, or 0.', [
        { label: 'Empty cells keep their numbers', options: { emptyNumbers: 'keep' } },
        { label: 'Empty cells are 0', options: { emptyNumbers: 'zero' } },
      ]);
    }
    text = '0';
  }
  return type === 'float'
    ? floatDifference(context, row, column, text)
    : integerDifference(context, row, target, text);
}

/** The value of a cell that tells which row a line is for, without a sign. Undefined for an empty one. */
export function keyValue(column: Column, cell: string, style: NumberStyle): bigint | undefined {
  const written = cell.trim().replace(/^'/, '');
  if (NO_VALUE.test(written)) return undefined;
  const value = wholeNumber(plainNumber(written, true, style, () => false));
  if (value === undefined) throw new EditError(`"${shorten(written, 60)}" is not a whole number.`);
  return BigInt.asUintN(bitWidth(column), fitted(column, value));
}
