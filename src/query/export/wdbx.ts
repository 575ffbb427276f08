/** The CSV that WDBX Editor imports: by position, one record a line, each cell in the type of that editor's list. */
import { countOf } from '../../common/wording';
import { floatFromBits, formatFloat } from '../../formats/float-bits';
import { isStringStart } from '../../formats/table-file';
import { covers } from '../../schema/build';
import { bitWidth } from '../flag-bits';
import { storedColumns, type Column, type Table } from '../table';
import { cellWriter, quoted, withSign, type CellWriter } from './cells';
import { asDeclared, lines, type CsvColumn } from './csv';
import { WDBX_BUILDS, type WdbxTable, type WdbxType } from './wdbx-tables';

/** One column of the editor's, and the stored cells that it holds. */
export interface WdbxColumn {
  readonly heading: string;
  /** `declared` is an integer with the layout's sign and width, where the editor's list is not known. */
  readonly type: WdbxType | 'declared';
  /** None for the row's number, from 1. Two for a `ulong`, the low half first. */
  readonly cells: readonly Column[];
}

export const COMMA_FORM_NAME = 'WDBX CSV with a decimal comma';

/** The editor's labels for the slots, by position. All but the first name the wrong language. */
const SLOTS = 'enUS enGB koKR frFR deDE enCN zhCN enTW zhTW esES esMX ruRU ptPT ptBR itIT Unk'.split(' ');
const TYPES: readonly WdbxType[] = ['ulong', 'uint', 'int', 'float', 'string'];
const LINE_BREAKS = /[\r\n]+/g;

function editorsList({ name, schema }: Table): WdbxTable | undefined {
  const known = WDBX_BUILDS.find(({ builds }) => covers(builds, schema.build ?? 0));
  if (!known || schema.source !== 'builtin') return undefined;
  return (
    Object.entries(known.tables).find(([other]) => other.toLowerCase() === name.toLowerCase())?.[1] ?? {}
  );
}

function headingOf({ role, field, element }: Column): string {
  if (field.type !== 'locstring') return field.isArray ? `${field.name}_${element + 1}` : field.name;
  const stem = `${field.name.replace(/_lang$/i, '')}_Lang`;
  if (role === 'value') return stem;
  return `${stem}_${role === 'slot' ? SLOTS[element] : 'Mask'}`;
}

function typeOf(column: Column, list: WdbxTable | undefined): WdbxColumn['type'] {
  const isNamed = (name: string): boolean => name === column.name || name === column.field.name;
  const listed = TYPES.find((type) => list?.[type]?.split(/\s+/).some(isNamed));
  if (listed ?? column.type !== 'int') return listed ?? column.type;
  if (column.role === 'locale-mask') return 'uint';
  if (!list) return 'declared';
  return bitWidth(column) === 8 ? 'uint' : 'int';
}

/** The columns of the editor's CSV, as it imports and exports them. */
export function wdbxColumns(table: Table): WdbxColumn[] {
  const list = editorsList(table);
  const stored = storedColumns(table);
  const columns = stored.flatMap((column, place): WdbxColumn[] => {
    const type = typeOf(column, list);
    if (type !== 'ulong') return [{ heading: headingOf(column), type, cells: [column] }];
    return column.element > 0
      ? []
      : [{ heading: column.field.name, type, cells: stored.slice(place, place + 2) }];
  });
  if (!list || !(list.numbersRows ?? !table.idColumn)) return columns;
  return [{ heading: table.find('ID').length > 0 ? 'Row' : 'ID', type: 'int', cells: [] }, ...columns];
}

/** A text as this form holds it. The editor cannot read a line break in a cell. */
export function onOneLine(text: string): string {
  return text.replace(LINE_BREAKS, ' ');
}

/** Whether the editor takes a cell's bits for another kind of value than they are. */
function isMistyped({ type, cells: [cell] }: WdbxColumn): boolean {
  return cell !== undefined && cell.type !== (type === 'float' || type === 'string' ? type : 'int');
}

/** The cell's text before quoting. */
function plainWriter(table: Table, column: WdbxColumn): CellWriter {
  const { type } = column;
  const [cell, high] = column.cells;
  if (!cell) return (row) => String(row + 1);
  const { read } = cell.cell;
  if (high) return (row) => String((BigInt(high.cell.read(row) >>> 0) << 32n) | BigInt(read(row) >>> 0));
  if (!isMistyped(column)) {
    const signed = type === 'declared' ? asDeclared(cell) : withSign(cell, type === 'int');
    return cellWriter(table, signed, { text: String, badText: () => '' });
  }
  if (type === 'float') return (row) => formatFloat(read(row) >>> 0);
  if (type !== 'string') return (row) => String(read(row) | 0);
  return (row) => (isStringStart(table.file.strings, read(row)) ? table.text.at(read(row)) : '');
}

/** Whether the editor's type cannot give these bits back. A text's offset changes when the editor saves. */
function isLost({ type, cells: [cell] }: WdbxColumn, row: number): boolean {
  const bits = cell?.cell.read(row) ?? 0;
  if (type === 'string' || cell?.type === 'string') return bits !== 0;
  return type === 'float' && Number.isNaN(floatFromBits(bits >>> 0));
}

/** `note` is told, after the last row, what the user should know before importing the file. */
export function* wdbxCsv(
  table: Table,
  rows: Uint32Array,
  decimalMark: '.' | ',',
  note: (text: string) => void,
): Generator<string> {
  let flattened = 0;
  let hasFractions = false;

  function csvColumn(column: WdbxColumn): CsvColumn {
    const plain = plainWriter(table, column);
    const writeText: CellWriter = (row) => {
      const text = plain(row);
      if (text === '') return '""';
      const line = onOneLine(text);
      if (line !== text) flattened++;
      return quoted(line);
    };
    const writeFloat: CellWriter = (row) => {
      const digits = plain(row);
      hasFractions ||= digits.includes('.');
      return `"${digits.replace('.', decimalMark)}"`;
    };
    const heading = quoted(column.heading);
    if (column.type === 'string') return { heading, write: writeText };
    return { heading, write: column.type === 'float' ? writeFloat : (row) => `"${plain(row)}"` };
  }

  const columns = wdbxColumns(table);
  yield* lines(columns.map(csvColumn), rows);

  if (flattened > 0)
    note(
      `${countOf(flattened, 'cell')} lost line breaks, which WDBX Editor cannot import. A space stands for them.`,
    );
  if (hasFractions && decimalMark === '.')
    note(
      `If your Windows writes 1,5 for 1.5, WDBX Editor misreads these fractions: export "${COMMA_FORM_NAME}".`,
    );
  const lost = columns.filter((column) => isMistyped(column) && rows.some((row) => isLost(column, row)));
  if (lost.length > 0) {
    const names = lost.map(({ heading }) => heading).join(', ');
    note(
      `WDBX Editor has the wrong type for ${names}. The file is written to suit it, but saving there can damage those cells.`,
    );
  }
  if (editorsList(table)?.isMisfit)
    note(
      `WDBX Editor's own column list for ${table.name} is shorter than the record. Every cell is written; correct the list there before importing.`,
    );
}
