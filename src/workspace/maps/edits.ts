import { EditError } from '../../common/errors';
import { FLIGHTS, layerOf, WAYPOINTS } from '../../common/map-layers';
import type { Changeset } from '../../edit/changeset';
import { addRows } from '../../edit/new-rows';
import { TableEditor } from '../../edit/table-editor';
import { setTyped } from '../../edit/values';
import type { RecordIndex } from '../../formats/table-file';
import { flightStops, toInches, WORLD_EDGE, type Point, type Position } from '../../game/maps/coordinates';
import { numbersOf, rowsOf } from '../../game/maps/read-map';
import type { RowLink } from '../../query/cell-value';
import { rowAt } from '../../query/keys';
import { NO_LINKS } from '../../query/table';
import { columnOf } from '../editing/actions';
import { editedTable } from '../editing/files';
import type { Workspace } from '../workspace';
import { spotOf, type Spot } from './scene';

export interface NewFlight {
  /** Two flight points. */
  readonly from: RowLink;
  readonly to: RowLink;
  readonly via: readonly Point[];
  /** Of the waypoints, in yards above the slope between the ends. */
  readonly height: number;
  readonly cost: number;
  readonly hasWayBack: boolean;
  readonly firstId?: number;
}

async function editorOf(workspace: Workspace, name: string): Promise<TableEditor> {
  const editor = new TableEditor(await editedTable(workspace, name));
  // The points that are shown may be the server's.
  const { readOnly } = (await workspace.table(name)).file;
  if (readOnly) throw new EditError(`${name} cannot be edited. ${readOnly}`);
  return editor;
}

function setNumbers(editor: TableEditor, row: RecordIndex, values: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    setTyped(editor, row, columnOf(editor.table, name), String(Number(value.toFixed(3))), {
      links: NO_LINKS,
    });
  }
}

function setPosition(editor: TableEditor, row: RecordIndex, to: Position): void {
  const { columns, isInInches } = layerOf(editor.table.name) ?? {};
  if (!columns) throw new EditError(`The rows of ${editor.table.name} have no position.`);
  if (Math.max(Math.abs(to.x), Math.abs(to.y)) > WORLD_EDGE)
    throw new EditError('That is beyond the edge of the world.');
  const { map, x, y, z } = isInInches ? toInches(to) : to;
  setNumbers(editor, row, { [columns[0]]: map, [columns[1]]: x, [columns[2]]: y, [columns[3]]: z });
}

/** A row keeps its height unless `to` has one. */
export async function planMove(
  workspace: Workspace,
  link: RowLink,
  to: Position,
): Promise<Changeset | undefined> {
  const editor = await editorOf(workspace, link.table);
  const row = rowAt(editor.table, link.address);
  if (row === undefined) throw new EditError(`This row of ${link.table} has been deleted.`);
  setPosition(editor, row, to);
  const change = editor.finish();
  return change && { label: `Move ${editor.nameOf(row)} of ${link.table}`, tables: [change] };
}

async function endOf(workspace: Workspace, link: RowLink): Promise<Spot & { id: number }> {
  const spot = await spotOf(workspace, link);
  if (spot && 'id' in spot.link.address) return { ...spot, id: spot.link.address.id };
  throw new EditError('Each end of a flight must be a flight point with an ID of its own.');
}

export async function planFlight(workspace: Workspace, flight: NewFlight): Promise<Changeset> {
  const [from, to] = [await endOf(workspace, flight.from), await endOf(workspace, flight.to)];
  if (from.id === to.id || from.position.map !== to.position.map)
    throw new EditError('A flight needs two different flight points on one map.');
  const [paths, nodes] = [await editorOf(workspace, FLIGHTS), await editorOf(workspace, WAYPOINTS)];
  const stops = flightStops(from.position, flight.via, to.position, flight.height);
  const legs = [
    { start: from, end: to, stops },
    ...(flight.hasWayBack ? [{ start: to, end: from, stops: stops.toReversed() }] : []),
  ];
  const [startOf, finishOf] = [numbersOf(paths.table, 'FromTaxiNode'), numbersOf(paths.table, 'ToTaxiNode')];
  const add = (editor: TableEditor, count: number): RecordIndex[] =>
    addRows(editor, Array.from<undefined>({ length: count }), flight.firstId);
  const [pathRows, nodeRows] = [add(paths, legs.length), add(nodes, legs.length * stops.length)];

  for (const [leg, { start, end, stops: positions }] of legs.entries()) {
    // A server keeps one flight for each pair of ends.
    if (rowsOf(paths.table).some((row) => startOf(row) === start.id && finishOf(row) === end.id))
      throw new EditError(`There is a flight from ${start.label} to ${end.label} already.`);
    const path = pathRows[leg] ?? 0;
    setNumbers(paths, path, { FromTaxiNode: start.id, ToTaxiNode: end.id, Cost: flight.cost });
    for (const [index, position] of positions.entries()) {
      const row = nodeRows[leg * stops.length + index] ?? 0;
      setNumbers(nodes, row, {
        PathID: Number(paths.get(path, columnOf(paths.table, 'ID'))),
        NodeIndex: index,
      });
      setPosition(nodes, row, position);
    }
  }
  const tables = [paths, nodes].flatMap((editor) => editor.finish() ?? []);
  return { label: `Add a flight from ${from.label} to ${to.label}`, tables };
}
