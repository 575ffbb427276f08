import { haveSameBytes, type ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import type { Task } from '../../common/task';
import { formatCount } from '../../common/wording';
import { decodeUtf8, encodeUtf8 } from '../bytes';
import { Lexer, lexRange, Token, type ByteRange } from './lexer';
import { readRow, type Literal } from './literals';
import {
  readInsertHead,
  readModifiers,
  readTableName,
  readTableStatement,
  type Condition,
  type Declaration,
  type InsertHead,
  type TableName,
} from './statements';

/** Rows of one INSERT, or of several in a row that begin with the same bytes. */
interface InsertStep extends InsertHead, ByteRange {
  readonly kind: 'insert';
  /** From INSERT to VALUES. The range starts after the first of them. */
  readonly head: Uint8Array;
  readonly delimiter?: Uint8Array;
  readonly valueCount: number;
  readonly rowCount: number;
  readonly statementCount: number;
}

interface SkippedStep extends Partial<TableName> {
  readonly kind: 'skipped';
  /** How the statement begins. */
  readonly text: string;
  readonly statementCount: number;
}

type Action =
  | InsertStep
  | SkippedStep
  | (TableName & { readonly kind: 'create'; readonly declaration: Declaration })
  | (TableName & { readonly kind: 'drop' | 'empty' })
  | (TableName & {
      readonly kind: 'delete';
      readonly conditions: readonly Condition[];
      readonly text: string;
    });

/** What a statement does, without its rows. */
export type Step = Action & { readonly line: number };

export interface DumpScan {
  readonly steps: readonly Step[];
  /** Says where and how the file breaks off, and names the table that it was filling. */
  readonly cut?: { readonly message: string; readonly table?: string };
}

interface Procedure {
  readonly name: string;
  readonly steps: Step[];
  /** For each open IF, whether its first branch is being read. That one is taken, and no other. */
  readonly branches: boolean[];
}

/** Statements that change no row of any table. */
const HARMLESS =
  /^(USE|(UN)?LOCK|COMMIT|BEGIN|START|FLUSH|OPTIMIZE|ANALYZE|(CREATE|DROP) (DATABASE|SCHEMA)|DROP PROCEDURE|SET (?!@\w)|SET @\w+ ?= ?@@|ALTER TABLE \S+ (DIS|EN)ABLE KEYS)/i;
const ROUTINES: readonly string[] = ['PROCEDURE', 'FUNCTION', 'TRIGGER', 'EVENT'];
const EXCERPT_BYTES = 120;
/** Beyond this many, statements that are not applied are only counted, so that memory stays small. */
const MAX_LISTED = 20_000;

function excerpt(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes.subarray(0, EXCERPT_BYTES)).replace(/\s+/g, ' ').trim();
  return bytes.length > EXCERPT_BYTES ? `${text}…` : text;
}

/** Reads a statement, or one row of an INSERT, at each call of `step`. */
class Scanner {
  readonly lexer: Lexer = new Lexer();
  readonly steps: Step[] = [];
  cut: DumpScan['cut'];
  /** Procedures that were defined and not called. */
  readonly uncalled: Map<string, Procedure & { readonly definition: Step }> = new Map();

  #database: string | undefined;
  #procedure: Procedure | undefined;
  /** The INSERT whose rows come next, as far as it is read. */
  #insert: (InsertStep & { line: number; end: number; rowCount: number; valueCount: number }) | undefined;
  #previousInsert: InsertStep | undefined;
  /** The statement before this one was an INSERT that is applied. */
  #followsInsert = false;
  /** The kind of token up to which a statement is passed over. */
  #skipsTo: number | undefined;
  #listed = 0;
  readonly #unlisted = new Map<string | undefined, number>();
  readonly #values: Literal[] = [];

  readonly step = (): boolean => {
    if (this.#skipsTo !== undefined) this.#skipToken();
    else if (this.#insert) this.#readRow();
    else this.#readStatement();
    return this.lexer.kind !== Token.end;
  };

  #add(step: Step): void {
    const procedure = this.#procedure;
    if (procedure?.branches.includes(false) && step.kind !== 'skipped') {
      return this.#skip(step, step.line, `${step.kind.toUpperCase()} after ELSE`);
    }
    const steps = procedure?.steps ?? this.steps;
    const last = steps.at(-1);
    const continues = this.#followsInsert && step.kind === 'insert' && last?.kind === 'insert';
    if (continues && haveSameBytes(last.head, step.head) && last.valueCount === step.valueCount) {
      const [rowCount, statementCount] = [last.rowCount + step.rowCount, last.statementCount + 1];
      steps[steps.length - 1] = { ...last, end: step.end, rowCount, statementCount };
    } else steps.push({ ...step, database: step.database ?? this.#database });
    this.#followsInsert = step.kind === 'insert';
  }

  #skip(name: Partial<TableName> | undefined, line: number, text: string): void {
    const { database, table } = name ?? {};
    const position = this.#listed++ < MAX_LISTED ? undefined : this.#unlisted.get(table);
    const counter = this.steps[position ?? -1];
    this.#followsInsert = false;
    if (position !== undefined && counter?.kind === 'skipped') {
      this.steps[position] = { ...counter, statementCount: counter.statementCount + 1 };
      return;
    }
    if (this.#listed > MAX_LISTED && !this.#procedure) this.#unlisted.set(table, this.steps.length);
    this.#add({ kind: 'skipped', database, table, line, text, statementCount: 1 });
  }

  #noteCut(line: number, table: string | undefined, isWhole: boolean): void {
    const message = isWhole
      ? `The file may be cut short: its last statement, from line ${formatCount(line)}, has no semicolon.`
      : `The file is cut short in the statement from line ${formatCount(line)}. The rows before the cut are shown.`;
    this.cut = { message, table };
  }

  #skipToken(): void {
    const { lexer } = this;
    lexer.next();
    const isOver =
      this.#skipsTo === Token.delimiter ? lexer.kind === Token.delimiter : lexer.isAtStatementEnd();
    if (isOver) this.#skipsTo = undefined;
    this.#endStatement();
  }

  #endStatement(): void {
    if (this.lexer.kind === Token.delimiter) this.#procedure = undefined;
  }

  #readRow(): void {
    const { lexer } = this;
    const insert = this.#insert;
    if (!insert) return;
    const count = readRow(lexer, this.#values);
    const end = lexer.base + lexer.at;
    // A cut can leave half of a word, such as `NU`, and there is no telling before the next token.
    if (count >= 0 || !lexer.isAtStatementEnd()) lexer.next();
    const isRow = count >= 0 && (insert.rowCount === 0 || count === insert.valueCount);
    if (isRow) {
      insert.valueCount = count;
      insert.rowCount++;
      insert.end = end;
      if (lexer.kind === Token.comma) return;
    }
    this.#insert = undefined;
    const isCut = lexer.kind === Token.end;
    if (isCut) this.#noteCut(insert.line, insert.table, isRow && !lexer.isUnclosed);
    if (insert.rowCount > 0 && (isCut || (isRow && lexer.isAtStatementEnd()))) this.#add(insert);
    else if (!isCut) this.#skip(insert, insert.line, excerpt(insert.head));
    if (!lexer.isAtStatementEnd()) this.#skipsTo = Token.semicolon;
    this.#endStatement();
  }

  #beginRows(head: InsertHead, bytes: Uint8Array, line: number): void {
    const { base, at, delimiter } = this.lexer;
    const { database, table, onDuplicate, columns } = head;
    const start = base + at;
    this.#insert = {
      kind: 'insert',
      database,
      table,
      onDuplicate,
      columns,
      head: bytes,
      delimiter,
      line,
      start,
      end: start,
      valueCount: 0,
      rowCount: 0,
      statementCount: 1,
    };
    this.#previousInsert = this.#insert;
    // A head that was passed over as bytes leaves the kind of the token before it.
    this.lexer.kind = Token.word;
  }

  #readStatement(): void {
    const { lexer } = this;
    lexer.skipBlanks(true);
    const { at: start, line } = lexer;
    // Some programs write an INSERT for each row, and reading its head is most of the work.
    const previous = this.#previousInsert;
    if (previous && lexer.skipBytes(previous.head)) return this.#beginRows(previous, previous.head, line);

    lexer.next();
    const verb = lexer.keyword();
    if (verb === 'INSERT' || verb === 'REPLACE') return this.#readInsert(verb, start, line);
    if (lexer.isAtStatementEnd()) this.#endStatement();
    else if (verb === 'DELIMITER') this.#setDelimiter();
    else if (!this.#readControl(verb)) this.#readOther(verb, start, line);
    this.#followsInsert = false;
  }

  #readInsert(verb: string, start: number, line: number): void {
    const { lexer } = this;
    lexer.next();
    const head = readInsertHead(lexer, verb);
    const bytes = Uint8Array.from(lexer.bytes.subarray(start, lexer.at));
    if (head && /^VALUES?$/.test(lexer.keyword())) return this.#beginRows(head, bytes, line);
    if (!lexer.isAtStatementEnd()) lexer.next();
    if (lexer.kind === Token.end) return this.#noteCut(line, head?.table, false);
    this.#skip(head, line, excerpt(bytes));
    if (!lexer.isAtStatementEnd()) this.#skipsTo = Token.semicolon;
    this.#endStatement();
  }

  #setDelimiter(): void {
    const [text = ''] = decodeUtf8(this.lexer.restOfLine()).trim().split(/\s/);
    this.lexer.delimiter = text === ';' || text === '' ? undefined : encodeUtf8(text.slice(0, 16));
    this.#procedure = undefined;
  }

  /** The words that steer a procedure. No semicolon follows them. */
  #readControl(verb: string): boolean {
    const { lexer } = this;
    const branches = this.#procedure?.branches;
    if (!branches || !['BEGIN', 'IF', 'ELSEIF', 'ELSE', 'END'].includes(verb)) return false;
    if (verb.endsWith('IF')) while (lexer.keyword() !== 'THEN' && !lexer.isAtStatementEnd()) lexer.next();
    if (verb === 'END') {
      lexer.next();
      const endsIf = lexer.keyword() === 'IF';
      while (!lexer.isAtStatementEnd()) lexer.next();
      if (endsIf) branches.pop();
    } else if (verb === 'IF') branches.push(true);
    else if (verb !== 'BEGIN') branches.splice(-1, 1, false);
    this.#endStatement();
    return true;
  }

  /** Update files wrap their statements in a procedure, which counts once it is called. */
  #readRoutine(line: number): boolean {
    const { lexer } = this;
    const isOver = (): boolean => lexer.isAtStatementEnd() || ['TABLE', 'VIEW'].includes(lexer.keyword());
    while (!ROUTINES.includes(lexer.keyword()) && !isOver()) lexer.next();
    if (isOver()) return false;
    const kind = lexer.keyword();
    lexer.next();
    readModifiers(lexer);
    const name = readTableName(lexer)?.table ?? '';
    while (lexer.keyword() !== 'BEGIN' && !lexer.isAtStatementEnd()) lexer.next();
    const text = `CREATE ${kind} ${name}`;
    if (kind === 'PROCEDURE' && !lexer.isAtStatementEnd()) {
      const definition: Step = { kind: 'skipped', line, text, statementCount: 1 };
      const procedure = { name: name.toLowerCase(), steps: [], branches: [], definition };
      this.uncalled.set(procedure.name, procedure);
      this.#procedure = procedure;
    } else {
      this.#skip(undefined, line, text);
      if (lexer.kind !== Token.delimiter) this.#skipsTo = Token.delimiter;
    }
    return true;
  }

  #readOther(verb: string, start: number, line: number): void {
    const { lexer } = this;
    lexer.next();
    if (verb === 'CREATE' && lexer.delimiter && this.#readRoutine(line)) return;
    const { names, action } = readTableStatement(lexer, verb);
    const isWhole = lexer.isAtStatementEnd();
    while (!lexer.isAtStatementEnd()) lexer.next();

    const text = excerpt(lexer.bytes.subarray(start, lexer.start));
    const [name] = names;
    const called = verb === 'CALL' ? this.uncalled.get(name?.table.toLowerCase() ?? '') : undefined;
    if (lexer.kind === Token.end && !HARMLESS.test(text)) {
      this.#noteCut(line, name?.table, !lexer.isUnclosed && (verb !== 'CREATE' || action !== undefined));
    }
    if (verb === 'USE') this.#database = name?.table;
    else if (called && !this.#procedure) this.#call(called);
    else if (action && isWhole)
      for (const each of names) this.#add({ ...each, ...action, text, line } as Step);
    else if (!HARMLESS.test(text)) this.#skip(verb === 'CALL' ? undefined : name, line, text);
    this.#endStatement();
  }

  #call({ name, steps }: Procedure): void {
    this.uncalled.delete(name);
    for (const step of steps) this.steps.push(step);
  }
}

/** mysqldump signs both ends of its file, which tells a cut between two statements. */
async function lacksLastLine(source: ByteSource): Promise<boolean> {
  const head = decodeUtf8(await source.read(0, 200));
  if (!/^-- (MySQL|MariaDB) dump /m.test(head)) return false;
  return !decodeUtf8(await source.read(Math.max(0, source.size - 2 ** 16), source.size)).includes(
    '-- Dump completed',
  );
}

/** Reads a file of SQL once, for what each statement does and where its rows lie. Rejects with a `FileError`. */
export async function scanDump(source: ByteSource, task: Task): Promise<DumpScan> {
  const scanner = new Scanner();
  const { lexer } = scanner;
  await lexRange(lexer, source, { start: 0, end: source.size }, task, scanner.step);
  const uncalled = [...scanner.uncalled.values()];
  const steps = [...scanner.steps, ...uncalled.map(({ definition }) => definition)];
  if (uncalled.length === 0 && steps.every(({ table }) => table === undefined)) {
    const cause = scanner.cut?.table
      ? 'It is cut short before its first table.'
      : 'It holds no SQL that makes or fills a table.';
    throw new FileError('not-a-table', source.size === 0 ? 'It is empty.' : cause);
  }
  if (scanner.cut || !(lexer.isUnclosed || (await lacksLastLine(source)))) return { steps, cut: scanner.cut };
  const cause = lexer.isUnclosed
    ? 'it ends inside a string or a comment'
    : 'it lacks the line that mysqldump ends with';
  return { steps, cut: { message: `The file may be cut short: ${cause}.`, table: steps.at(-1)?.table } };
}
