import type { ByteSource } from '../../common/byte-source';
import { groupBy } from '../../common/collections';
import { byPath } from '../../common/paths';
import { countOf } from '../../common/wording';
import { decodeUtf8 } from '../bytes';
import type { DumpScan, Step } from './scan-dump';
import type { Declaration } from './statements';

export interface DumpFile extends DumpScan {
  readonly path: string;
  /** Plain SQL, unpacked. */
  readonly source: ByteSource;
}

/** A statement that is not applied. */
export interface SkippedStatement {
  readonly path: string;
  readonly line: number;
  readonly table?: string;
  /** How it begins. */
  readonly text: string;
  /** Why, unless it is simply out of scope. */
  readonly reason?: string;
  /** More than 1 where it stands for others of its kind that follow it. */
  readonly count: number;
}

export type RowStep = Extract<Step, { kind: 'insert' | 'delete' }> & { readonly file: DumpFile };

/** One table as all the files leave it, known without reading a row. */
export interface DumpTable {
  readonly name: string;
  readonly columns: readonly string[];
  /** False when no statement names the columns. They are then numbered. */
  readonly hasNames: boolean;
  readonly declaration?: Declaration;
  /** The files make or empty the table, so a row that they lack is not on the server either. */
  readonly isWhole: boolean;
  readonly steps: readonly RowStep[];
  /** The rows that are inserted, some of which may be deleted or replaced again. */
  readonly insertedRows: number;
  readonly skipped: readonly SkippedStatement[];
  /** The files that have a say in it, in the order in which they are applied. */
  readonly files: readonly DumpFile[];
  /** The files whose rows are gone, as a later one makes or empties the table. */
  readonly replacedFiles: readonly DumpFile[];
}

export interface DumpContents {
  /** In alphabetical order. */
  readonly tables: readonly DumpTable[];
  /** Those of every table, and those of none. */
  readonly skipped: readonly SkippedStatement[];
}

type FileStep = Step & { readonly file: DumpFile };

function skippedOf(step: FileStep, reason?: string): SkippedStatement {
  const text =
    step.kind === 'insert' ? decodeUtf8(step.head.subarray(0, 120)) : 'text' in step ? step.text : '';
  const count = 'statementCount' in step ? step.statementCount : 1;
  return { path: step.file.path, line: step.line, table: step.table, text, reason, count };
}

/** A file's steps by table. Where it has one name in several databases, the later ones are qualified. */
function stepsByTable(file: DumpFile): Map<string, FileStep[]> {
  const databases = new Map<string, string>();
  const steps = file.steps.map((step): FileStep => {
    const { table, database } = step;
    if (table === undefined || database === undefined) return { ...step, file };
    const first = databases.get(table.toLowerCase()) ?? database;
    databases.set(table.toLowerCase(), first);
    return { ...step, file, table: first === database ? table : `${database}.${table}` };
  });
  return groupBy(steps, ({ table = '' }) => table.toLowerCase());
}

function has(steps: readonly Step[], kind: Step['kind']): boolean {
  return steps.some((step) => step.kind === kind);
}

/** Why a statement does not suit the table's columns. */
function whyNotApplied(step: RowStep, columns: readonly string[], isByPosition: boolean): string | undefined {
  const named = step.kind === 'insert' ? step.columns : step.conditions.map(({ column }) => column);
  const known = new Set(columns.map((name) => name.toLowerCase()));
  const unknown = named?.find((name) => !known.has(name.toLowerCase()));
  if (unknown !== undefined) return `The table has no column ${unknown}.`;
  if (step.kind !== 'insert') return undefined;
  if (!named && !isByPosition) return 'It names no columns, and no CREATE TABLE gives their order.';
  const expected = (named ?? columns).length;
  if (step.valueCount === expected) return undefined;
  return `It has ${countOf(step.valueCount, 'value')} a row for ${countOf(expected, 'column')}.`;
}

function columnsOf(
  steps: readonly RowStep[],
  declaration?: Declaration,
): Pick<DumpTable, 'columns' | 'hasNames'> {
  if (declaration) return { columns: declaration.columns.map(({ name }) => name), hasNames: true };
  const inserts = steps.filter((step) => step.kind === 'insert');
  const names = groupBy(
    inserts.flatMap(({ columns = [] }) => columns),
    (name) => name.toLowerCase(),
  );
  if (names.size > 0) return { columns: [...names.values()].map(([name = '']) => name), hasNames: true };
  const length = inserts[0]?.valueCount ?? 0;
  return { columns: Array.from({ length }, (_, index) => `Column_${index + 1}`), hasNames: false };
}

/** `parts` has the table's steps for each file. */
function planTable(parts: readonly FileStep[][]): DumpTable {
  let created: (FileStep & { kind: 'create' }) | undefined;
  let isWhole = false;
  let kept: FileStep[] = [];
  const replaced = new Set<DumpFile>();
  for (const part of parts) {
    const bringsRows = has(part, 'insert');
    for (const step of part) {
      // A dump that says IF NOT EXISTS and brings its rows is still the whole table.
      if (step.kind === 'create' && created && (created.file === step.file || !bringsRows)) continue;
      if (step.kind === 'create' || step.kind === 'drop' || step.kind === 'empty') {
        for (const { file, kind } of kept) if (file !== step.file && kind === 'insert') replaced.add(file);
        kept = [];
        isWhole = true;
        if (step.kind !== 'empty') created = step.kind === 'create' ? step : undefined;
      } else kept.push(step);
    }
  }

  const declaration = created?.declaration;
  const changes = kept.filter((step): step is RowStep => step.kind === 'insert' || step.kind === 'delete');
  const { columns, hasNames } = columnsOf(changes, declaration);
  const steps: RowStep[] = [];
  const skipped: SkippedStatement[] = [];
  let insertedRows = 0;
  for (const step of kept) {
    if (step.kind !== 'insert' && step.kind !== 'delete') skipped.push(skippedOf(step));
    else if (step.kind === 'insert' || insertedRows > 0) {
      const reason = whyNotApplied(step, columns, declaration !== undefined || !hasNames);
      if (reason) skipped.push(skippedOf(step, reason));
      else steps.push(step);
      if (!reason && step.kind === 'insert') insertedRows += step.rowCount;
    }
  }
  const sources = [...(created ? [created] : []), ...kept];
  return {
    name: sources[0]?.table ?? '',
    columns,
    hasNames,
    declaration,
    isWhole,
    steps,
    insertedRows,
    skipped,
    files: [...new Set(sources.map(({ file }) => file))],
    replacedFiles: [...replaced],
  };
}

/**
 * The tables that these files make, each group after the one before. Within a group a table's CREATE TABLE
 * comes first, whatever its file is called, and the rest follow in the given order.
 */
export function listDumpTables(groups: readonly (readonly DumpFile[])[]): DumpContents {
  const rank = (steps: readonly Step[]): number => (has(steps, 'create') ? Number(has(steps, 'insert')) : 2);
  const parts = groups.flatMap((files) =>
    files.flatMap((file) => [...stepsByTable(file)]).toSorted(([, a], [, b]) => rank(a) - rank(b)),
  );
  const plans = [...groupBy(parts, ([name]) => name)]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([, ofTable]) => planTable(ofTable.map(([, steps]) => steps)));
  return {
    tables: plans.filter(({ columns }) => columns.length > 0),
    skipped: plans.flatMap(({ skipped }) => skipped).toSorted((a, b) => byPath(a, b) || a.line - b.line),
  };
}
