import { decodeUtf8 } from '../bytes';
import { Token, type Lexer } from './lexer';
import { readLiteral, unquote, type Literal } from './literals';

// Each reader starts on the first token of what it reads, and ends on the token after it.

export interface TableName {
  readonly database?: string;
  readonly table: string;
}

/** A column as CREATE TABLE declares it. */
export interface DeclaredColumn {
  readonly name: string;
  /** In lower case, without its figures: `int`, `varchar`. */
  readonly type: string;
  /** The 10 and the 2 of `decimal(10,2)`. */
  readonly figures: readonly number[];
  readonly isUnsigned: boolean;
  readonly isNullable: boolean;
  readonly isAutoIncrement: boolean;
  /** Undefined if it has none; NULL if it is computed. */
  readonly fallback?: Literal;
  readonly comment?: string;
}

export interface Declaration {
  readonly columns: readonly DeclaredColumn[];
  /** The primary key's columns. */
  readonly key: readonly string[];
}

export interface InsertHead extends TableName {
  /** What becomes of a row whose key is taken. */
  readonly onDuplicate: 'refuse' | 'ignore' | 'replace';
  readonly columns?: readonly string[];
}

/** One of the tests that a DELETE joins with AND. */
export interface Condition {
  readonly column: string;
  readonly operator: 'in' | '<' | '<=' | '>' | '>=';
  readonly values: readonly Literal[];
}

const MODIFIERS: ReadonlySet<string> = new Set(
  'LOW_PRIORITY HIGH_PRIORITY DELAYED QUICK IGNORE INTO TEMPORARY IF NOT EXISTS'.split(' '),
);
const INDEX_WORDS: ReadonlySet<string> = new Set(
  'PRIMARY KEY UNIQUE INDEX FULLTEXT SPATIAL CONSTRAINT FOREIGN CHECK'.split(' '),
);
const MAX_NESTING = 32;

/** Moves past the current token if it is this word or of this kind. */
function accept(lexer: Lexer, expected: string | number): boolean {
  const isThere = expected === (typeof expected === 'string' ? lexer.keyword() : lexer.kind);
  if (isThere) lexer.next();
  return isThere;
}

export function readModifiers(lexer: Lexer): Set<string> {
  const found = new Set<string>();
  for (; MODIFIERS.has(lexer.keyword()); lexer.next()) found.add(lexer.keyword());
  return found;
}

function readName(lexer: Lexer): string | undefined {
  const isQuoted = lexer.kind === Token.name || lexer.kind === Token.string;
  if (!isQuoted && lexer.kind !== Token.word) return undefined;
  const name = decodeUtf8(isQuoted ? unquote(lexer) : lexer.raw());
  lexer.next();
  return name || undefined;
}

export function readTableName(lexer: Lexer): TableName | undefined {
  const first = readName(lexer);
  const second = first !== undefined && accept(lexer, Token.dot) ? readName(lexer) : undefined;
  if (second !== undefined) return { database: first, table: second };
  return first === undefined ? undefined : { table: first };
}

/** A literal that outlives the window. */
function readKeptLiteral(lexer: Lexer): Literal | undefined {
  const value = readLiteral(lexer, false);
  if (value !== undefined) lexer.next();
  return value instanceof Uint8Array ? Uint8Array.from(value) : value;
}

/** Moves past one token, or past a whole bracket. */
function skipItem(lexer: Lexer): void {
  for (let depth = 0; !lexer.isAtStatementEnd();) {
    depth += Number(lexer.kind === Token.open) - Number(lexer.kind === Token.close);
    lexer.next();
    if (depth <= 0) return;
  }
}

function isAtItemEnd(lexer: Lexer): boolean {
  return lexer.kind === Token.comma || lexer.kind === Token.close || lexer.isAtStatementEnd();
}

/** `(a, b, c)`. Undefined unless every item is read whole. */
function readList<Item>(lexer: Lexer, readItem: (lexer: Lexer) => Item | undefined): Item[] | undefined {
  if (!accept(lexer, Token.open)) return undefined;
  const items: Item[] = [];
  do {
    const item = readItem(lexer);
    if (item === undefined) return undefined;
    items.push(item);
  } while (accept(lexer, Token.comma));
  return accept(lexer, Token.close) ? items : undefined;
}

function readKeyPart(lexer: Lexer): string | undefined {
  const name = readName(lexer);
  while (!isAtItemEnd(lexer)) skipItem(lexer);
  return name;
}

function readIndex(lexer: Lexer, key: string[]): void {
  let isPrimary = false;
  while (!isAtItemEnd(lexer)) {
    isPrimary ||= lexer.keyword() === 'PRIMARY';
    if (isPrimary && lexer.kind === Token.open) key.push(...(readList(lexer, readKeyPart) ?? []));
    else skipItem(lexer);
  }
}

function readColumn(lexer: Lexer, key: string[]): DeclaredColumn | undefined {
  const name = readName(lexer);
  const type = readName(lexer)?.toLowerCase();
  if (name === undefined || type === undefined) return undefined;
  const figures = (readList(lexer, readKeptLiteral) ?? []).filter((value) => typeof value === 'number');
  const words = new Set<string>();
  let fallback: Literal | undefined;
  let comment: string | undefined;
  while (!isAtItemEnd(lexer)) {
    if (accept(lexer, 'DEFAULT')) fallback = readKeptLiteral(lexer) ?? null;
    else if (accept(lexer, 'COMMENT')) comment = readName(lexer);
    else {
      words.add(lexer.keyword());
      skipItem(lexer);
    }
  }
  if (words.has('PRIMARY')) key.push(name);
  return {
    name,
    type,
    figures,
    isUnsigned: words.has('UNSIGNED') || words.has('ZEROFILL'),
    isNullable: !words.has('NOT'),
    isAutoIncrement: words.has('AUTO_INCREMENT'),
    fallback,
    comment,
  };
}

/** The bracket of CREATE TABLE, and the options after it. Undefined for a table that is made from another. */
function readDeclaration(lexer: Lexer): Declaration | undefined {
  const key: string[] = [];
  const columns = readList(lexer, () => {
    if (lexer.keyword() === 'LIKE' || lexer.keyword() === 'SELECT') return undefined;
    if (!INDEX_WORDS.has(lexer.keyword())) return readColumn(lexer, key);
    readIndex(lexer, key);
    return [];
  })?.flat();
  while (!lexer.isAtStatementEnd() && lexer.keyword() !== 'SELECT') lexer.next();
  return columns?.length && lexer.isAtStatementEnd() ? { columns, key } : undefined;
}

/** From after INSERT or REPLACE. It ends on VALUES if rows follow. */
export function readInsertHead(lexer: Lexer, verb: string): InsertHead | undefined {
  const ignores = readModifiers(lexer).has('IGNORE');
  const name = readTableName(lexer);
  const onDuplicate = verb === 'REPLACE' ? 'replace' : ignores ? 'ignore' : 'refuse';
  return name && { ...name, onDuplicate, columns: readList(lexer, readName) };
}

function readOperator(lexer: Lexer): string {
  let operator = '';
  for (; lexer.kind < 0x80 && '<=>'.includes(String.fromCharCode(lexer.kind)); lexer.next()) {
    operator += String.fromCharCode(lexer.kind);
  }
  return operator;
}

function readComparison(lexer: Lexer): Condition[] | undefined {
  const column = lexer.kind === Token.string ? undefined : readTableName(lexer)?.table;
  if (column === undefined || column.startsWith('@')) return undefined;
  if (accept(lexer, 'IN')) {
    const values = readList(lexer, readKeptLiteral);
    return values && [{ column, operator: 'in', values }];
  }
  const isBetween = accept(lexer, 'BETWEEN');
  const operator = isBetween ? '>=' : readOperator(lexer).replace(/^=$/, 'in');
  const value = readKeptLiteral(lexer);
  if (value === undefined || !/^(in|[<>]=?)$/.test(operator)) return undefined;
  const first = { column, operator: operator as Condition['operator'], values: [value] };
  if (!isBetween) return [first];
  const last = accept(lexer, 'AND') ? readKeptLiteral(lexer) : undefined;
  return last === undefined ? undefined : [first, { column, operator: '<=', values: [last] }];
}

/** What follows WHERE, if it only compares columns with literals. */
function readConditions(lexer: Lexer, depth = 0): Condition[] | undefined {
  const conditions: Condition[] = [];
  do {
    const isBracket = depth < MAX_NESTING && accept(lexer, Token.open);
    const part = isBracket ? readConditions(lexer, depth + 1) : readComparison(lexer);
    if (!part || (isBracket && !accept(lexer, Token.close))) return undefined;
    for (const condition of part) conditions.push(condition);
  } while (accept(lexer, 'AND'));
  return conditions;
}

interface TableStatement {
  readonly names: readonly TableName[];
  readonly action?:
    | { readonly kind: 'drop' | 'empty' }
    | { readonly kind: 'create'; readonly declaration: Declaration }
    | { readonly kind: 'delete'; readonly conditions: readonly Condition[] };
}

/** From after the verb: the tables that a statement is about and, if it is in scope, what it does to them. */
export function readTableStatement(lexer: Lexer, verb: string): TableStatement {
  if (verb === 'CREATE' && accept(lexer, 'OR')) accept(lexer, 'REPLACE');
  const isTemporary = readModifiers(lexer).has('TEMPORARY');
  const isNamed =
    accept(lexer, verb === 'DELETE' ? 'FROM' : 'TABLE') ||
    ['UPDATE', 'TRUNCATE', 'USE', 'CALL'].includes(verb);
  const isPlain = isNamed && !isTemporary;
  if (verb === 'DELETE' && !isNamed) while (!accept(lexer, 'FROM') && !lexer.isAtStatementEnd()) lexer.next();
  else if (!isNamed) return { names: [] };
  readModifiers(lexer);
  const names: TableName[] = [];
  do names.push(...[readTableName(lexer) ?? []].flat());
  while (accept(lexer, Token.comma));

  if (!isPlain || names.length === 0 || (names.length > 1 && verb !== 'DROP')) return { names };
  if (verb === 'DROP') return { names, action: { kind: 'drop' } };
  if (verb === 'CREATE') {
    const declaration = readDeclaration(lexer);
    return { names, action: declaration && { kind: 'create', declaration } };
  }
  if (verb === 'DELETE' && accept(lexer, 'WHERE')) {
    const conditions = readConditions(lexer);
    return { names, action: conditions && { kind: 'delete', conditions } };
  }
  const empties = verb === 'TRUNCATE' || (verb === 'DELETE' && lexer.kind !== Token.end);
  return { names, action: empties ? { kind: 'empty' } : undefined };
}
