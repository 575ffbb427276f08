import { decodeUtf8 } from '../bytes';
import { floatFromBits } from '../float-bits';
import type { RecordIndex } from '../table-file';
import type { Literal } from './literals';
import { numberOf, type Records } from './records';
import type { Condition } from './statements';

/** Finds rows by some of their words. It takes in new rows when it is next asked. */
class WordIndex {
  readonly #records: Records;
  readonly #offsets: readonly number[];
  /** Chains of rows with one hash, newest first. Rows count from 1 here, and 0 ends a chain. */
  readonly #heads: Int32Array;
  readonly #next: Int32Array;
  #count = 0;

  constructor(records: Records, columns: readonly number[]) {
    const capacity = records.words.length / records.stride;
    this.#records = records;
    this.#offsets = columns.flatMap((column) => records.wordsAt(column));
    this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(capacity + 1)));
    this.#next = new Int32Array(capacity);
  }

  #slot(row: RecordIndex): number {
    const { words, stride } = this.#records;
    let hash = 0;
    for (const offset of this.#offsets) {
      hash = Math.imul(hash ^ (words[row * stride + offset] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash & (this.#heads.length - 1);
  }

  /** Visits the rows before `row` that agree with it, newest first, until `visit` returns true. */
  someLike(row: RecordIndex, visit: (other: RecordIndex) => boolean): void {
    const { words, stride } = this.#records;
    for (; this.#count < row; this.#count++) {
      const slot = this.#slot(this.#count);
      this.#next[this.#count] = this.#heads[slot] ?? 0;
      this.#heads[slot] = this.#count + 1;
    }
    for (let link = this.#heads[this.#slot(row)] ?? 0; link > 0; link = this.#next[link - 1] ?? 0) {
      const other = link - 1;
      const agrees = this.#offsets.every((at) => words[row * stride + at] === words[other * stride + at]);
      if (agrees && visit(other)) return;
    }
  }
}

type Comparable = number | bigint | string;

const OPERATORS: Readonly<Record<Condition['operator'], (cell: Comparable, value: Comparable) => boolean>> = {
  in: (cell, value) => (typeof cell === typeof value ? cell === value : Number(cell) === Number(value)),
  '<': (cell, value) => cell < value,
  '<=': (cell, value) => cell <= value,
  '>': (cell, value) => cell > value,
  '>=': (cell, value) => cell >= value,
};

/** A condition with its column's position. */
export interface BoundCondition extends Omit<Condition, 'column'> {
  readonly column: number;
}

/** Which of the written rows are still in the table. `Records` must have one row to spare. */
export class LiveRows {
  /** The rows written so far, and so the place of the next. */
  count = 0;
  readonly #records: Records;
  readonly #isGone: Uint8Array;
  readonly #byKey: WordIndex | undefined;
  readonly #byColumn = new Map<number, WordIndex>();

  constructor(records: Records, key: readonly number[]) {
    this.#records = records;
    this.#isGone = new Uint8Array(records.words.length / records.stride);
    this.#byKey = key.length > 0 ? new WordIndex(records, key) : undefined;
  }

  #clearNext(): void {
    const { words, stride } = this.#records;
    words.fill(0, this.count * stride, (this.count + 1) * stride);
  }

  /** Takes in the row that was just written. False if its key is taken and the earlier row stays. */
  add(replaces: boolean): boolean {
    let holder = -1;
    this.#byKey?.someLike(this.count, (other) => {
      if (!this.#isGone[other]) holder = other;
      return true;
    });
    if (holder >= 0 && !replaces) {
      this.#clearNext();
      return false;
    }
    if (holder >= 0) this.#isGone[holder] = 1;
    this.count++;
    return true;
  }

  /** Text is compared as MySQL's usual collations do: without case, or spaces at the end. */
  #test({ column, operator, values }: BoundCondition): (row: RecordIndex) => boolean {
    const records = this.#records;
    const type = records.types[column];
    if (!type) return () => false;
    const { read, readBig, readDouble } = records.reader(column, type);
    const isText = type.kind === 'text' || type.kind === 'binary';
    const fold = (text: Uint8Array): string => decodeUtf8(text).trimEnd().toLowerCase();
    const comparable = (value: Literal): Comparable | undefined =>
      isText && value instanceof Uint8Array ? fold(value) : numberOf(value);
    const wanted = values.flatMap((value) => comparable(value) ?? []);
    const block = records.strings.bytes;
    const cell = (row: RecordIndex): Comparable => {
      if (isText) return fold(block.subarray(read(row), block.indexOf(0, read(row))));
      return type.kind === 'float' ? floatFromBits(read(row)) : (readBig ?? readDouble ?? read)(row);
    };
    const exact = new Set(wanted);
    const holds = OPERATORS[operator];
    return (row) => {
      if (records.isNull(row, column)) return false;
      const held = cell(row);
      return (operator === 'in' && exact.has(held)) || wanted.some((value) => holds(held, value));
    };
  }

  delete(conditions: readonly BoundCondition[]): void {
    const records = this.#records;
    const tests = conditions.map((condition) => this.#test(condition));
    const visit = (row: RecordIndex): boolean => {
      if (!this.#isGone[row] && tests.every((test) => test(row))) this.#isGone[row] = 1;
      return false;
    };
    // A file may hold a DELETE for each row, so the usual kind must not walk the table.
    const [lookup] = conditions
      .filter(({ column, operator }) => operator === 'in' && records.types[column]?.kind === 'int')
      .toSorted((a, b) => a.column - b.column);
    const type = lookup && records.types[lookup.column];
    if (!lookup || !type) {
      for (let row = 0; row < this.count; row++) visit(row);
      return;
    }
    const index = this.#byColumn.get(lookup.column) ?? new WordIndex(records, [lookup.column]);
    this.#byColumn.set(lookup.column, index);
    const write = records.writer(lookup.column, type);
    for (const value of lookup.values) {
      if (value !== null && value !== 'default' && write(this.count, value))
        index.someLike(this.count, visit);
    }
    this.#clearNext();
  }

  /** Moves the remaining rows together, and gives their count. */
  compact(): number {
    const { words, stride } = this.#records;
    let kept = 0;
    for (let row = 0; row < this.count; row++) {
      if (this.#isGone[row]) continue;
      if (kept < row) words.copyWithin(kept * stride, row * stride, (row + 1) * stride);
      kept++;
    }
    return kept;
  }
}
