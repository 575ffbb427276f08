import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { damageNotice, type Notice } from '../../common/problem';
import { partOf, type Task } from '../../common/task';
import { countOf, formatCount } from '../../common/wording';
import { checkCellCount, checkRowCount } from '../limits';
import { describedInt } from '../stored-fields';
import type { DescribedField, TableFile, TableHeader } from '../table-file';
import { declaredType, TypeFinder, type ColumnType } from './column-types';
import type { DumpTable, RowStep } from './dump-tables';
import { Lexer, lexRange, Token } from './lexer';
import { readRow, type Literal } from './literals';
import { LiveRows } from './live-rows';
import { numberOf, Records } from './records';

type Insert = Extract<RowStep, { kind: 'insert' }>;

const READ_AHEAD_BYTES = 2 ** 16;

/** Serves short ranges that lie close together from one read, as each is a round trip in a browser. */
function readingAhead(source: ByteSource): ByteSource {
  let from = 0;
  let held: Uint8Array = new Uint8Array();
  return {
    size: source.size,
    async read(start, end) {
      if (start < from || end > from + held.length) {
        held = await source.read(start, Math.max(end, start + READ_AHEAD_BYTES));
        from = start;
      }
      return held.subarray(start - from, end - from);
    },
  };
}

interface RowVisitor {
  /** By the position of the value. */
  readonly asText?: readonly boolean[];
  row(values: readonly Literal[], line: number): void;
}

async function readRows(step: Insert, source: ByteSource, visitor: RowVisitor, task: Task): Promise<void> {
  const lexer = new Lexer();
  lexer.delimiter = step.delimiter;
  lexer.line = step.line + step.head.filter((byte) => byte === 0x0a).length;
  const values: Literal[] = [];
  let left = step.rowCount;
  let isAtHead = false;
  await lexRange(lexer, source, step, task, () => {
    if (isAtHead) {
      lexer.skipBlanks(true);
      if (!lexer.skipBytes(step.head))
        while (!/^VALUES?$/.test(lexer.keyword()) && lexer.next() !== Token.end);
    }
    const count = readRow(lexer, values, visitor.asText);
    const { line } = lexer;
    isAtHead = lexer.next() !== Token.comma;
    if (count !== step.valueCount) {
      throw new FileError('unreadable', 'The file was changed after it was opened. Drop it again.');
    }
    visitor.row(values, line);
    return --left > 0;
  });
}

/** Goes through a table's statements in order. `visit` gives what is to be done with an INSERT's rows. */
async function eachStep(
  { steps, insertedRows }: DumpTable,
  task: Task,
  visit: (step: RowStep) => RowVisitor | undefined,
): Promise<void> {
  let done = 0;
  let reading: { readonly file: RowStep['file']; readonly source: ByteSource } | undefined;
  for (const step of steps) {
    await task.checkpoint(done / insertedRows);
    const visitor = visit(step);
    if (!visitor || step.kind !== 'insert') continue;
    if (reading?.file !== step.file) reading = { file: step.file, source: readingAhead(step.file.source) };
    const part = partOf(task, done / insertedRows, (done + step.rowCount) / insertedRows);
    await readRows(step, reading.source, visitor, part);
    done += step.rowCount;
  }
}

function positionsIn({ columns }: DumpTable, names: readonly string[] = columns): number[] {
  const positions = new Map(columns.map((name, position) => [name.toLowerCase(), position]));
  return names.map((name) => positions.get(name.toLowerCase()) ?? -1);
}

async function findTypes(table: DumpTable, task: Task): Promise<ColumnType[]> {
  const finders = table.columns.map(() => new TypeFinder());
  await eachStep(table, task, (step) => {
    if (step.kind !== 'insert') return undefined;
    const targets = positionsIn(table, step.columns).map((position) => finders[position]);
    return { row: (values) => targets.forEach((finder, at) => finder?.add(values[at] ?? null)) };
  });
  return finders.map((finder) => finder.type());
}

/** Counts one kind of trouble, and keeps the place of the first. */
class DamageCounter {
  #count = 0;
  #first = '';

  add(step: Insert, line: number, column?: string): void {
    if (this.#count++ > 0) return;
    this.#first = `${column ? `${column} ` : ''}on line ${formatCount(line)} of ${step.file.path}`;
  }

  notices(describe: (count: number) => string): Notice[] {
    return this.#count > 0 ? [damageNotice(`${describe(this.#count)} The first is ${this.#first}.`)] : [];
  }
}

/** Writes one column of a row as MySQL does outside strict mode, and tells whether the value went in unchanged. */
function columnWriter(
  table: DumpTable,
  records: Records,
  type: ColumnType,
  column: number,
  isKey: boolean,
): (row: number, value: Literal) => boolean {
  const declared = table.declaration?.columns[column];
  const write = records.writer(column, type);
  const isNullable = !declared || (declared.isNullable && !isKey);
  const { fallback = null, isAutoIncrement } = declared ?? {};
  let nextId = 1;
  return (row, given) => {
    let value = given === 'default' ? fallback : given;
    if (isAutoIncrement) {
      value ??= nextId;
      nextId = Math.max(nextId, Number(numberOf(value) ?? 0) + 1);
    }
    if (value !== null && value !== 'default') return write(row, value);
    if (isNullable) records.setNull(row, column);
    return isNullable || given === 'default';
  };
}

function fieldOf({ kind, bits, isSigned }: ColumnType): DescribedField {
  const type = kind === 'int' ? 'int' : kind === 'float' || kind === 'double' ? 'float' : 'string';
  return describedInt({ type, bits: bits > 32 ? 64 : 32, signed: isSigned });
}

/** What is known of a table before it is packed. */
export function dumpHeader({ columns, insertedRows }: DumpTable): TableHeader {
  return {
    format: 'SQL',
    matchBy: 'size',
    rowCount: insertedRows,
    fieldCount: columns.length,
    recordSize: columns.length * 4,
    hasIdList: false,
  };
}

/**
 * Reads a table's rows into fixed records, with a field for each of `table.columns`. `knownKey` is the
 * primary key to go by if no CREATE TABLE declares the table. Rejects with a `FileError`.
 */
export async function packTable(
  table: DumpTable,
  knownKey: readonly string[],
  task: Task,
): Promise<TableFile> {
  checkRowCount(table.insertedRows);
  checkCellCount(table.columns.length);
  const { declaration } = table;
  const types = declaration?.columns.map(declaredType) ?? (await findTypes(table, partOf(task, 0, 0.4)));
  const keyColumns = positionsIn(table, declaration?.key ?? knownKey);
  const key = keyColumns.includes(-1) ? [] : keyColumns;
  const records = new Records(types, table.insertedRows + 1);
  const rows = new LiveRows(records, key);
  const writers = types.map((type, column) =>
    columnWriter(table, records, type, column, key.includes(column)),
  );
  const [badValues, duplicates] = [new DamageCounter(), new DamageCounter()];

  function rowWriter(step: Insert): RowVisitor {
    const positions = positionsIn(table, step.columns);
    const sources = types.map((_, column) => positions.indexOf(column));
    return {
      asText: positions.map((column) => /text|binary/.test(types[column]?.kind ?? '')),
      row(values, line) {
        for (let column = 0; column < sources.length; column++) {
          const source = sources[column] ?? -1;
          const fits = writers[column]?.(rows.count, source < 0 ? 'default' : (values[source] ?? null));
          if (!fits) badValues.add(step, line, table.columns[column]);
        }
        const isAdded = rows.add(step.onDuplicate === 'replace');
        if (!isAdded && step.onDuplicate === 'refuse') duplicates.add(step, line);
      },
    };
  }

  await eachStep(table, partOf(task, declaration ? 0 : 0.4, 1), (step) => {
    if (step.kind === 'insert') return rowWriter(step);
    const columns = positionsIn(
      table,
      step.conditions.map(({ column }) => column),
    );
    rows.delete(step.conditions.map((condition, at) => ({ ...condition, column: columns[at] ?? -1 })));
    return undefined;
  });

  const rowCount = rows.compact();
  const recordSize = records.stride * 4;
  const bytes = new Uint8Array(records.words.buffer);
  return {
    header: { ...dumpHeader(table), rowCount, recordSize },
    rowCount,
    strings: records.strings.bytes,
    notices: [
      ...badValues.notices(
        (count) =>
          `${countOf(count, 'value does', 'values do')} not fit the column's type, and the nearest that does is shown.`,
      ),
      ...duplicates.notices(
        (count) =>
          `${countOf(count, 'row repeats', 'rows repeat')} the key of an earlier row, which a server would refuse. The earlier row is shown.`,
      ),
    ],
    readOnly: "A server's tables are read-only here. Change them in its database.",
    describe: () => types.map(fieldOf),
    bind: () => types.map((type, column) => [records.reader(column, type)]),
    recordBytes: (row) => bytes.subarray(row * recordSize, (row + 1) * recordSize),
  };
}
