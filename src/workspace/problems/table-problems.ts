import { FileError } from '../../common/errors';
import type { Level } from '../../common/problem';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { brokenKeys, checkTable, filterFor, keyFields, type Finding } from '../../query/checks';
import { addressOf } from '../../query/keys';
import type { Table } from '../../query/table';
import { overlayName, tablesSharingIds } from '../../schema/server-names';
import { isServerName } from '../../common/names';
import type { Side } from '../input';
import { missingRequiredRows } from './limit-rules';
import { noticeProblems, type Origin, type Problem } from './problem';
import type { Lookup } from './rule';
import { levelsOf } from './stock-quirks';
import { checkRules } from './table-rules';

/** Gives undefined for a table that is not open, and the reason for one that cannot be read. */
export type TableReader = (name: string, side: Side) => Promise<Table | FileError | undefined>;

export interface TableReport {
  readonly problems: readonly Problem[];
  /** The tables that it points into and that are not open, so that those keys went unchecked. */
  readonly closedTargets: readonly string[];
}

/** The first of these sides that has the table. */
function lookup(read: TableReader, ...sides: Side[]): Lookup {
  return async (name) => {
    for (const side of sides) {
      const table = await read(name, side);
      if (table && !(table instanceof FileError)) return table;
    }
    return undefined;
  };
}

async function findAll(
  table: Table,
  open: Lookup,
  task: Task,
): Promise<{ findings: Finding[]; closedTargets: string[] }> {
  const closedTargets: string[] = [];
  const openTarget: Lookup = async (name) => {
    const target = await open(name);
    if (!target && !isServerName(name)) closedTargets.push(name);
    return target;
  };
  const findings: Finding[] = [
    ...(await checkTable(table, task)),
    ...(await checkRules(table, task, openTarget)),
  ];
  for (const field of keyFields(table)) {
    const target = await openTarget(field.target);
    if (!target) continue;
    // A row that only the server's table has will do, but not the other way round: the client needs its Item.
    const names = tablesSharingIds(field.target);
    const others = await Promise.all(
      names
        .slice(names.indexOf(field.target) + 1)
        .filter(isServerName)
        .map(open),
    );
    const finding = await brokenKeys(
      table,
      field,
      target,
      task,
      others.filter((other) => other !== undefined),
    );
    if (finding) findings.push(finding);
  }
  const counterpart = await open(
    table.name.toLowerCase() === 'world.item_template' ? 'Item' : overlayName(table.name),
  );
  if (counterpart)
    findings.push(...(await import('../server/disagreements')).findDisagreements(table, counterpart));
  return { findings, closedTargets };
}

function noticesOf(table: Table): Problem[] {
  const notices = [...table.file.notices, ...table.schema.notices];
  return [...noticeProblems(notices, table.name, true), ...missingRequiredRows(table)];
}

/** Names each fault of a row by its ID and not its place, which shifts between copies of a table. */
function marksAt(table: Table, finding: Finding, row: RecordIndex): string[] {
  const id = table.idColumn?.cell.read(row);
  return finding.factsAt(row).map((fact) => `${finding.kind} ${finding.column} ${id} ${fact}`);
}

async function forEachRow({ rows }: Finding, task: Task, visit: (row: RecordIndex) => void): Promise<void> {
  await inBatches(rows.length, ROWS_PER_BATCH, task, (from, to) => {
    for (const row of rows.slice(from, to)) visit(row);
  });
}

/** Tells whether the baseline has these marks, or these messages, too. */
type OriginOf = (marks: () => readonly string[]) => Origin | undefined;

/**
 * A baseline borrows the tables that it lacks from the open files. So a mod that removes a row has introduced
 * the broken keys to it, even in tables that it did not touch.
 */
async function compareWithBaseline(table: Table, read: TableReader, task: Task): Promise<OriginOf> {
  const own = await lookup(read, 'baseline')(table.name);
  const before = own ?? table;
  const { findings } = await findAll(before, lookup(read, 'baseline', 'main'), task);
  const known = new Set(noticesOf(before).map(({ message }) => message));
  for (const finding of findings) {
    await forEachRow(finding, task, (row) => {
      for (const mark of marksAt(before, finding, row)) known.add(mark);
    });
  }
  return (marks) => (marks().every((mark) => known.has(mark)) ? own && 'inherited' : 'introduced');
}

function ranked(level: Level, origin: Origin | undefined): Pick<Problem, 'level' | 'origin'> {
  return { level: origin === 'introduced' && level === 'quirk' ? 'doubt' : level, origin };
}

/** One problem for each level and origin among a finding's rows. */
async function problemsOf(
  table: Table,
  finding: Finding,
  originOf: OriginOf,
  task: Task,
): Promise<Problem[]> {
  const levelAt = levelsOf(table, finding);
  const groups = new Map<string, { rank: Pick<Problem, 'level' | 'origin'>; rows: RecordIndex[] }>();
  await forEachRow(finding, task, (row) => {
    const rank = ranked(
      levelAt(row),
      originOf(() => marksAt(table, finding, row)),
    );
    const group = groups.get(`${rank.level} ${rank.origin}`) ?? { rank, rows: [] };
    group.rows.push(row);
    groups.set(`${rank.level} ${rank.origin}`, group);
  });
  return [...groups.values()].map(({ rank, rows }) => {
    const [first = 0] = rows;
    return {
      ...rank,
      kind: finding.kind,
      subject: table.name,
      isTable: true,
      message: finding.describe(rows),
      rows: {
        ...filterFor(finding, rows),
        total: rows.length,
        address: rows.length === 1 ? addressOf(table, first) : undefined,
        column: table.find(finding.column ?? finding.shownColumn ?? '')[0]?.name,
        sort: finding.sort,
      },
      related: finding.related,
    };
  });
}

export async function reportOn(
  name: string,
  read: TableReader,
  hasBaseline: () => boolean,
  task: Task,
): Promise<TableReport> {
  const table = await read(name, 'main');
  if (!table) return { problems: [], closedTargets: [] };
  if (table instanceof FileError) {
    const { message } = table;
    return {
      problems: [{ kind: 'refused', level: 'fault', subject: name, isTable: true, message }],
      closedTargets: [],
    };
  }
  const notices = noticesOf(table);
  const { findings, closedTargets } = await findAll(table, lookup(read, 'main'), task);
  const needsBaseline = notices.length + findings.length > 0 && hasBaseline();
  const originOf: OriginOf = needsBaseline ? await compareWithBaseline(table, read, task) : () => undefined;
  const problems = notices.map((problem): Problem => ({
    ...problem,
    ...ranked(
      problem.level,
      originOf(() => [problem.message]),
    ),
  }));
  for (const finding of findings) problems.push(...(await problemsOf(table, finding, originOf, task)));
  return { problems, closedTargets };
}
