import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { formatSize, shorten } from '../../common/wording';
import { nameOfRow } from './conflicts';
import type { CellChange, RowChange, TableChanges } from './table-changes';
import type { Values } from './values';

// The format is described in docs/architecture.md.

export const CHANGE_FILE_NAME = 'changes.json';
const FORMAT = 'dbc-viewer changes';
const VERSION = 1;
const MAX_BYTES: number = 512 * 2 ** 20;
const END_BYTES = 1024;

const json = JSON.stringify;

function membersOf(values: Values): string[] {
  return Object.entries(values).map(([name, value]) => `${json(name)}: ${json(value)}`);
}

function block(open: string, lines: readonly string[], close: string, indent: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`;
}

function entriesOf(change: RowChange, hasKey: boolean): string[] {
  const index = change.index > 0 || !hasKey ? `, "index": ${change.index}` : '';
  const start = `{"row": {${membersOf(change.row).join(', ')}}${index}`;
  if (change.kind !== 'change') {
    return [block(`${start}, "${change.kind}": {`, membersOf(change.values), '}}', '        ')];
  }
  return change.cells.map(
    (cell) => `${start}, "column": ${json(cell.column)}, "old": ${json(cell.old)}, "new": ${json(cell.new)}}`,
  );
}

function tableText({ table, build, key, columns, rows }: TableChanges): string {
  const entries = rows.flatMap((change) => entriesOf(change, key.length > 0));
  const members = [
    `"table": ${json(table)}`,
    ...(build === undefined ? [] : [`"build": ${json(build)}`]),
    `"key": [${key.map((name) => json(name)).join(', ')}]`,
    block('"columns": {', membersOf(columns), '}', '      '),
    block('"changes": [', entries, ']', '      '),
  ];
  return block('{', members, '}', '    ');
}

export function checkChangeFileSize(size: number): void {
  if (size <= MAX_BYTES) return;
  throw new FileError('limit', `A change file is limited to 512 MiB, and this one has ${formatSize(size)}.`);
}

/** JSON with one cell a line. The same changes always give the same bytes. */
export function writeChangeFile(tables: readonly TableChanges[]): Blob {
  const texts = tables.map((table, at) => `${at > 0 ? ',' : ''}\n    ${tableText(table)}`);
  const head = `{\n  "format": ${json(FORMAT)},\n  "version": ${VERSION},\n  "tables": [`;
  const file = new Blob([head, ...texts, '\n  ]\n}\n'], { type: 'application/json' });
  checkChangeFileSize(file.size);
  return file;
}

const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const VALUE = v.union(
  [
    v.number(),
    v.string(),
    v.strictObject({
      bits: v.pipe(v.string(), v.regex(/^0x[\da-f]{8}$/i, 'It must be 0x and eight hex digits.')),
    }),
    v.strictObject({
      bytes: v.pipe(
        v.string(),
        v.check(
          (hex) =>
            hex.length % 2 === 0 &&
            (hex.match(/../gs) ?? []).every((pair) => /^(?!00)[\da-f]{2}$/i.test(pair)),
          'It must be pairs of hex digits, none of them 00.',
        ),
      ),
    }),
    v.strictObject({ offset: v.pipe(WHOLE, v.minValue(1)) }),
  ],
  'It must be a number, a text, or an object with "bits", "bytes" or "offset".',
);
const VALUES = v.record(v.string(), VALUE);
const ROW = { row: VALUES, index: v.optional(WHOLE, 0) };
const MEMBERS = 'A change has "row", perhaps "index", and "add", "remove", or "column" with "old" and "new".';
const ADD = v.strictObject({ ...ROW, add: VALUES }, MEMBERS);
const REMOVE = v.strictObject({ ...ROW, remove: VALUES }, MEMBERS);
const CELL = v.strictObject({ ...ROW, column: v.string(), old: VALUE, new: VALUE }, MEMBERS);
// Chosen by a member, not by trying each, so that a message names what is wrong in the one that was meant.
const ENTRY = v.lazy((entry) => {
  const has = (name: string): boolean => typeof entry === 'object' && entry !== null && name in entry;
  if (has('add')) return ADD;
  return has('remove') ? REMOVE : CELL;
});
const TABLE = v.object({
  table: v.pipe(v.string(), v.nonEmpty()),
  build: v.optional(v.string()),
  key: v.array(v.string()),
  columns: v.optional(v.record(v.string(), v.picklist(['int', 'float', 'string'])), {}),
  changes: v.array(ENTRY),
});
const HEAD = v.object({ format: v.literal(FORMAT), version: v.pipe(WHOLE, v.minValue(1)) });
const BODY = v.object({ tables: v.array(TABLE) });

function damaged(message: string): FileError {
  return new FileError('damaged', shorten(message));
}

function parseJson(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw damaged('It is not UTF-8 text. Save it as UTF-8.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const marker = text.search(/^<{7}/m);
    if (marker < 0) throw damaged(`It is not valid JSON. ${error instanceof Error ? error.message : ''}`);
    const line = text.slice(0, marker).split('\n').length;
    throw damaged(`Line ${line} starts a git conflict that has not been resolved.`);
  }
}

/** Gathers each row's cells, and refuses entries that contradict each other. */
function tableChanges({ changes, ...head }: v.InferOutput<typeof TABLE>): TableChanges {
  const rows = new Map<string, RowChange>();
  const cellsByRow = new Map<string, CellChange[]>();
  for (const [at, entry] of changes.entries()) {
    const { row, index } = entry;
    const where = (): string => `Change ${at + 1} of ${head.table}`;
    if (Object.keys(row).length !== head.key.length || !head.key.every((name) => Object.hasOwn(row, name))) {
      throw damaged(
        `${where()} must name its row by the table's key: ${head.key.join(', ') || 'no columns'}.`,
      );
    }
    const name = json([head.key.map((column) => row[column]), index]);
    const cells = cellsByRow.get(name) ?? [];
    const isRepeat =
      'column' in entry && cells.length > 0
        ? cells.some(({ column }) => column === entry.column)
        : rows.has(name);
    if (isRepeat)
      throw damaged(`${where()} clashes with an earlier one to ${nameOfRow(entry)}. Keep one of them.`);
    if ('add' in entry) rows.set(name, { kind: 'add', row, index, values: entry.add });
    else if ('remove' in entry) rows.set(name, { kind: 'remove', row, index, values: entry.remove });
    else {
      cells.push({ column: entry.column, old: entry.old, new: entry.new });
      cellsByRow.set(name, cells);
      rows.set(name, { kind: 'change', row, index, cells });
    }
  }
  return { ...head, rows: [...rows.values()] };
}

/** Rejects with a `FileError`. */
export async function readChangeFile(source: ByteSource): Promise<TableChanges[]> {
  checkChangeFileSize(source.size);
  const content = parseJson(await source.read(0, source.size));
  const head = v.safeParse(HEAD, content);
  if (!head.success)
    throw damaged(`It is not a change file, which has "format": "${FORMAT}" and a "version".`);
  if (head.output.version > VERSION) {
    const message = `It is a change file of version ${head.output.version}, and this dbc-viewer reads up to ${VERSION}. Update the viewer.`;
    throw new FileError('unsupported', message);
  }
  const body = v.safeParse(BODY, content, { abortEarly: true });
  if (!body.success)
    throw damaged(`At ${v.getDotPath(body.issues[0]) ?? 'its start'}: ${body.issues[0].message}`);

  const names = new Set<string>();
  return body.output.tables.map((table) => {
    if (names.has(table.table.toLowerCase()))
      throw damaged(`It lists ${table.table} twice. Join the two lists.`);
    names.add(table.table.toLowerCase());
    return tableChanges(table);
  });
}

/** Tells it from a table that was exported as JSON. A tool that reorders members may leave `format` at the end. */
export async function isChangeFile(source: ByteSource): Promise<boolean> {
  const head = await source.read(0, Math.min(source.size, END_BYTES));
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  const namesFormat = (bytes: Uint8Array): boolean => decoder.decode(bytes).includes(json(FORMAT));
  return (
    namesFormat(head) || namesFormat(await source.read(Math.max(0, source.size - END_BYTES), source.size))
  );
}
