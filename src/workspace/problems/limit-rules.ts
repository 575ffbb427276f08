/** Holds a table against the limits that its schema declares. */

import { groupBy } from '../../common/collections';
import type { Task } from '../../common/task';
import { countOf, formatCount, formatSize } from '../../common/wording';
import { floatFromBits } from '../../formats/float-bits';
import type { RecordIndex } from '../../formats/table-file';
import { listed, rowsWhere, type Finding } from '../../query/checks';
import { rowOfId } from '../../query/keys';
import type { Column, Table } from '../../query/table';
import { covers } from '../../schema/build';
import { SURVEYED_BUILDS } from '../../schema/builtin/stock-quirks';
import type { HighestLimit, OrderLimit, UniqueLimit } from '../../schema/game-limit';
import type { Problem } from './problem';
import { columnsOf, rowName } from './rule';

async function repeatedValues(table: Table, limit: UniqueLimit, task: Task): Promise<Finding | undefined> {
  const columns = columnsOf(table, limit.columns);
  if (!columns) return undefined;
  const keyAt = (row: RecordIndex): string => columns.map(({ cell }) => cell.read(row)).join(', ');
  const byKey = groupBy(await rowsWhere(table, task, (row) => keyAt(row) !== String(limit.none)), keyAt);

  const masks = limit.unlessDisjoint === undefined ? [] : table.find(limit.unlessDisjoint);
  const isForAll = (row: RecordIndex): boolean => masks.every(({ cell }) => cell.read(row) === 0);
  const clash = (a: RecordIndex, b: RecordIndex): boolean =>
    a !== b && (isForAll(a) || isForAll(b) || masks.some(({ cell }) => cell.read(a) & cell.read(b)));
  const rows = await rowsWhere(
    table,
    task,
    (row) => !!byKey.get(keyAt(row))?.some((other) => clash(row, other)),
  );

  const sharers = (key: string): string => {
    const [a = 0, b = 0, ...rest] = byKey.get(key) ?? [];
    const others = rest.length > 0 ? countOf(rest.length + 1, 'other row') : rowName(table, b);
    return `${rowName(table, a)} and ${others} (${key})`;
  };
  return {
    kind: 'repeated-value',
    rows,
    column: limit.columns[0],
    sort: limit.columns.join(','),
    describe: (some) =>
      `These have the same ${limit.columns.join(', ')}: ${listed([...new Set(some.map(keyAt))].map(sharers))}. ${limit.breaks}`,
    factsAt: (row) => [keyAt(row)],
  };
}

async function tooHigh(table: Table, limit: HighestLimit, task: Task): Promise<Finding | undefined> {
  const [column] = table.find(limit.column);
  if (!column) return undefined;
  const { read } = column.cell;
  const { unlessFlag } = limit;
  const [flags] = unlessFlag ? table.find(unlessFlag.column) : [];
  const isExempt = (row: RecordIndex): boolean =>
    ((flags?.cell.read(row) ?? 0) & (unlessFlag?.flag ?? 0)) !== 0;
  const valueAt = (row: RecordIndex): string =>
    rowName(table, row) + (column === table.idColumn ? '' : ` (${read(row)})`);
  return {
    kind: 'too-high',
    rows: await rowsWhere(table, task, (row) => read(row) > limit.value && !isExempt(row)),
    column: column.name,
    describe: (some) =>
      `${column.name} is above ${formatCount(limit.value)} in ${listed(some.map(valueAt))}. ${limit.breaks}`,
    factsAt: (row) => [read(row)],
  };
}

/** The fewest rows that must move: those outside a longest run that is in order. */
function misplacedRows(count: number, compare: (a: RecordIndex, b: RecordIndex) => number): RecordIndex[] {
  // Going from the end keeps the earlier of two equal choices, which blames the row that was appended.
  const heads: RecordIndex[] = [];
  const next = new Int32Array(count);
  for (let row = count - 1; row >= 0; row--) {
    let [low, high] = [0, heads.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(row, heads[middle] ?? 0) <= 0) low = middle + 1;
      else high = middle;
    }
    next[row] = heads[low - 1] ?? -1;
    heads[low] = row;
  }
  const misplaced: RecordIndex[] = [];
  for (let row = 0, kept = heads.at(-1); row < count; row++) {
    if (row === kept) kept = next[row];
    else misplaced.push(row);
  }
  return misplaced;
}

async function outOfOrder(table: Table, limit: OrderLimit, task: Task): Promise<Finding | undefined> {
  const columns = columnsOf(table, limit.columns);
  if (!columns) return undefined;
  const numberAt = ({ type, cell }: Column, row: RecordIndex): number =>
    type === 'float' ? floatFromBits(cell.read(row)) : cell.read(row);
  function compare(a: RecordIndex, b: RecordIndex): number {
    for (const column of columns ?? []) {
      const difference = numberAt(column, a) - numberAt(column, b);
      if (difference) return difference;
    }
    return 0;
  }
  const descents = await rowsWhere(table, task, (row) => row > 0 && compare(row - 1, row) > 0);
  if (descents.length === 0) return undefined;
  const effect = limit.isNeeded
    ? 'The client may overlook or misplace such rows.'
    : 'It is not known whether the client minds.';
  return {
    kind: 'row-order',
    level: 'doubt',
    rows: misplacedRows(table.rowCount, compare),
    shownColumn: limit.columns[0],
    describe: (some) =>
      `Stock files are sorted by ${limit.columns.join(', ')}, and ${countOf(some.length, 'row is', 'rows are')} ` +
      `out of that order: ${listed(some.map((row) => rowName(table, row)))}. ${effect}`,
    factsAt: () => [''],
  };
}

const HIGHEST_ID: HighestLimit = {
  kind: 'highest',
  column: 'ID',
  value: 2 ** 31 - 1,
  breaks: 'The client takes it for a negative ID, and a server cannot hold an index that long.',
};
const COSTLY_ID = 4_000_000;
const SERVER_POINTER_BYTES = 8;

/** Clients up to 3.3.5a, and their servers, keep a pointer for every ID up to the highest. */
async function highIds(table: Table, task: Task): Promise<(Finding | undefined)[]> {
  const { idColumn, schema } = table;
  if (!idColumn || schema.source !== 'builtin' || !covers(SURVEYED_BUILDS, schema.build ?? 0)) return [];
  const { read } = idColumn.cell;
  const rows = await rowsWhere(table, task, (row) => read(row) > COSTLY_ID && read(row) <= HIGHEST_ID.value);
  const describe = (some: readonly RecordIndex[]): string => {
    const highest = some.reduce((most, row) => Math.max(most, read(row)), 0);
    return (
      `IDs go up to ${formatCount(highest)}. Memory is set aside for every lower ID too: ` +
      `${formatSize(highest * SERVER_POINTER_BYTES)} in a server, and half that in the client.`
    );
  };
  return [
    { kind: 'too-high', level: 'doubt', rows, shownColumn: 'ID', describe, factsAt: () => [''] },
    await tooHigh(table, HIGHEST_ID, task),
  ];
}

export async function checkLimits(table: Table, task: Task): Promise<Finding[]> {
  const findings = await highIds(table, task);
  for (const limit of table.schema.limits ?? []) {
    if (limit.kind === 'unique') findings.push(await repeatedValues(table, limit, task));
    if (limit.kind === 'highest') findings.push(await tooHigh(table, limit, task));
    if (limit.kind === 'order') findings.push(await outOfOrder(table, limit, task));
  }
  return findings.filter((finding) => finding !== undefined);
}

/** The rows by which AzerothCore tells that a file is of 3.3.5a, where they are missing. */
export function missingRequiredRows(table: Table): Problem[] {
  const { limits = [], buildLabel = '' } = table.schema;
  // A file on its own may as well be of an earlier build that has the same columns.
  if (!buildLabel.startsWith('3.')) return [];
  return limits.flatMap((limit) => {
    if (limit.kind !== 'required-row' || rowOfId(table, limit.id) !== undefined) return [];
    const message = `It has no row with ID ${limit.id}. AzerothCore takes that for outdated data, and does not start.`;
    return { kind: 'missing-row', level: 'fault', subject: table.name, isTable: true, message };
  });
}
