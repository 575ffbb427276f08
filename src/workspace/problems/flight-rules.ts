import type { Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { listed, rowsWhere, type Finding } from '../../query/checks';
import { valueIndex } from '../../query/keys';
import type { Table } from '../../query/table';
import { columnsOf, rowName, type Lookup } from './rule';

export async function pathsWithoutWaypoints(paths: Table, task: Task, open: Lookup): Promise<Finding[]> {
  const waypoints = await open('TaxiPathNode');
  const [pathId] = columnsOf(waypoints, ['PathID']) ?? [];
  const { idColumn } = paths;
  if (!waypoints || !pathId || !idColumn) return [];
  const index = valueIndex(waypoints, pathId);
  return [
    {
      kind: 'missing-row',
      rows: await rowsWhere(paths, task, (row) => index.first(idColumn.cell.read(row)) === undefined),
      describe: (some) =>
        `TaxiPathNode has no waypoints for ${listed(some.map((row) => rowName(paths, row)))}. ` +
        'A path without them cannot be flown. Add a row there for each waypoint, with NodeIndex from 0.',
      factsAt: () => [''],
      related: { table: 'TaxiPathNode', text: 'Show the waypoints' },
    },
  ];
}

function highestId(table: Table | undefined): number | undefined {
  if (!table?.idColumn) return undefined;
  let highest = 0;
  for (let row = 0; row < table.rowCount; row++) highest = Math.max(highest, table.idColumn.cell.read(row));
  return highest;
}

export async function strayWaypoints(waypoints: Table, task: Task, open: Lookup): Promise<Finding[]> {
  const [pathId, nodeIndex] = columnsOf(waypoints, ['PathID', 'NodeIndex']) ?? [];
  if (!pathId || !nodeIndex) return [];
  const pathsOf = (rows: readonly RecordIndex[]): string =>
    listed([...new Set(rows.map((row) => pathId.cell.read(row)))]);
  const keyAt = (row: RecordIndex, step = 0): string =>
    `${pathId.cell.read(row)} ${nodeIndex.cell.read(row) + step}`;
  const keys = new Set(Array.from({ length: waypoints.rowCount }, (_, row) => keyAt(row)));

  const lastPath = highestId(await open('TaxiPath')) ?? Infinity;
  return [
    {
      kind: 'missing-row',
      rows: await rowsWhere(
        waypoints,
        task,
        (row) => nodeIndex.cell.read(row) > 0 && !keys.has(keyAt(row, -1)),
      ),
      column: 'NodeIndex',
      describe: (some) =>
        `NodeIndex skips a number on path ${pathsOf(some)}. AzerothCore leaves a null waypoint in the gap. ` +
        'Number the waypoints from 0, one by one.',
      factsAt: (row) => [keyAt(row)],
    },
    {
      kind: 'too-high',
      rows: await rowsWhere(waypoints, task, (row) => pathId.cell.read(row) > lastPath),
      column: 'PathID',
      describe: (some) =>
        `PathID ${pathsOf(some)} is above ${lastPath}, the highest ID in TaxiPath. AzerothCore then writes ` +
        'past the end of a list as it starts. Add the path to TaxiPath.',
      factsAt: (row) => [pathId.cell.read(row)],
    },
  ];
}
