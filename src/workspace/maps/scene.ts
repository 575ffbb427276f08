import { layerOf, MAP_LAYERS, WAYPOINTS, ZONES, type MapLayer } from '../../common/map-layers';
import { nameContains } from '../../common/names';
import type { Task } from '../../common/task';
import { goCommand, holds, onContinent, pagePoint, type Position } from '../../game/maps/coordinates';
import {
  hasPositions,
  positionsOf,
  readPlots,
  readTransforms,
  readZones,
  rowsOf,
  type Plot,
  type Zone,
} from '../../game/maps/read-map';
import type { RecordIndex } from '../../formats/table-file';
import type { RowLink } from '../../query/cell-value';
import { addressOf, rowAt, rowOfId } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import type { Derived } from '../derived';
import { openView } from '../views';
import type { LinkedTable, Workspace } from '../workspace';

export interface SceneSpec {
  readonly map?: number;
  /** The tables that are not drawn, and so not read. */
  readonly hidden: readonly string[];
  readonly plotted?: { readonly table: string; readonly filter: string };
}

export interface Scene {
  readonly map: number;
  /** `matchCount` is of the plotted filter. */
  readonly maps: readonly { readonly id: number; readonly name: string; readonly matchCount: number }[];
  /** From the smallest to the largest. */
  readonly zones: readonly Zone[];
  readonly plots: readonly Plot[];
  readonly matches?: Plot;
  /** Tables that are open, but cannot be read or lack a position's columns. */
  readonly unusable: readonly string[];
}

/** A row with a position. */
export interface Spot {
  readonly link: RowLink;
  readonly label: string;
  readonly position: Position;
}

export interface PlaceInfo {
  readonly position: Position;
  readonly command: string;
  /** Rectangles overlap, so these only may hold it. `u` and `v` are from 0 to 1. */
  readonly zones: readonly {
    readonly link: RowLink;
    readonly name: string;
    readonly u: number;
    readonly v: number;
  }[];
  /** One of each layer, the nearest first. */
  readonly nearest: readonly (Spot & { readonly yards: number })[];
}

const PLOTS: Derived<Map<number, Plot> | undefined> = { max: MAP_LAYERS.length };
const ALL_ZONES: Derived<Zone[]> = { max: 1 };
const MAX_FOUND = 30;

/** Undefined for a table that gives no positions. */
function plotsOf(workspace: Workspace, layer: MapLayer): Promise<Map<number, Plot> | undefined> {
  return workspace.derive(PLOTS, layer.table, async (reading) => {
    const table = await reading.tableIfReadable(layer.table);
    return table && hasPositions(table, layer) ? readPlots(table, layer, rowsOf(table)) : undefined;
  });
}

function zonesOf(workspace: Workspace): Promise<Zone[]> {
  return workspace.derive(ALL_ZONES, '', async (reading) => {
    if (!(await reading.tableIfReadable(ZONES))) return [];
    const { table, links } = await reading.linked(ZONES);
    return readZones(table, links, await reading.tableIfReadable('WorldMapOverlay'));
  });
}

function shownLayers(workspace: Workspace, hidden: readonly string[]): MapLayer[] {
  return MAP_LAYERS.filter(({ table }) => workspace.entry(table) && !hidden.includes(table));
}

async function matchesOf(
  workspace: Workspace,
  { plotted }: SceneSpec,
  task: Task,
): Promise<Map<number, Plot>> {
  const layer = plotted && layerOf(plotted.table);
  if (!layer || !(await plotsOf(workspace, layer))) return new Map();
  const { table, rows } = await openView(workspace, { ...plotted, sort: [] }, task);
  return readPlots(table, layer, [...rows]);
}

export async function readScene(workspace: Workspace, spec: SceneSpec, task: Task): Promise<Scene> {
  const [layers, unusable]: [Map<number, Plot>[], string[]] = [[], []];
  for (const layer of shownLayers(workspace, spec.hidden)) {
    await task.checkpoint(layers.length / MAP_LAYERS.length);
    const plots = await plotsOf(workspace, layer);
    if (plots) layers.push(plots);
    else unusable.push(layer.table);
  }
  const [zones, matches] = [await zonesOf(workspace), await matchesOf(workspace, spec, task)];
  const used = [
    ...zones.map(({ map }) => map),
    ...[...layers, matches].flatMap((plots) => [...plots.keys()]),
  ];
  const ids = [...new Set([...used, ...(spec.map === undefined ? [] : [spec.map])])].toSorted(
    (a, b) => (a >>> 0) - (b >>> 0),
  );
  const names = (await workspace.tableIfReadable('Map')) && (await workspace.linked('Map'));
  const maps = ids.map((id) => {
    const row = names && rowOfId(names.table, id);
    const page = zones.findLast((zone) => zone.map === id);
    const name = names && row !== undefined ? rowLabel(names.table, row, names.links) : (page?.name ?? 'Map');
    return { id, name, matchCount: matches.get(id)?.rows.length ?? 0 };
  });
  const map = spec.map ?? maps.toSorted((a, b) => b.matchCount - a.matchCount)[0]?.id ?? 0;
  return {
    map,
    maps,
    zones: zones.filter((zone) => zone.map === map),
    plots: layers.flatMap((plots) => plots.get(map) ?? []),
    matches: matches.get(map),
    unusable,
  };
}

function spotAt({ table, links }: LinkedTable, layer: MapLayer, row: RecordIndex): Spot {
  const link = { table: table.name, address: addressOf(table, row) };
  return {
    link,
    label: rowLabel(table, row, links) || `${table.name} ${table.idColumn?.cell.read(row) ?? ''}`,
    position: positionsOf(table, layer)(row),
  };
}

function isPlaced({ position: { x, y } }: Spot): boolean {
  return Number.isFinite(x + y);
}

/** Undefined where there is no such row, or it has no position. */
export async function spotOf(workspace: Workspace, link: RowLink): Promise<Spot | undefined> {
  const layer = layerOf(link.table);
  if (!layer || !(await plotsOf(workspace, layer))) return undefined;
  const linked = await workspace.linked(layer.table);
  const row = rowAt(linked.table, link.address);
  const spot = row === undefined ? undefined : spotAt(linked, layer, row);
  return spot && isPlaced(spot) ? spot : undefined;
}

export async function describePlace(
  workspace: Workspace,
  position: Position,
  hidden: readonly string[],
): Promise<PlaceInfo> {
  const transforms = await workspace.tableIfReadable('WorldMapTransforms');
  const moved = onContinent(position, transforms ? readTransforms(transforms) : []);
  const pages = await workspace.tableIfReadable(ZONES);
  const zones = (await zonesOf(workspace)).flatMap((zone) => {
    const point = zone.isContinent ? moved : position;
    if (!pages || zone.map !== point.map || !holds(zone, point)) return [];
    return {
      link: { table: ZONES, address: addressOf(pages, zone.row) },
      name: zone.name,
      ...pagePoint(zone, point),
    };
  });
  const nearest: PlaceInfo['nearest'][number][] = [];
  for (const layer of shownLayers(workspace, hidden)) {
    const { rows = [], points = [] } = (await plotsOf(workspace, layer))?.get(position.map) ?? {};
    let [best, yards]: [RecordIndex | undefined, number] = [undefined, Infinity];
    for (let at = 0; at < rows.length; at++) {
      const distance = Math.hypot((points[at * 2] ?? 0) - position.x, (points[at * 2 + 1] ?? 0) - position.y);
      if (distance < yards) [best, yards] = [rows[at], distance];
    }
    if (best !== undefined)
      nearest.push({ ...spotAt(await workspace.linked(layer.table), layer, best), yards });
  }
  return {
    position,
    command: goCommand(position),
    zones,
    nearest: nearest.toSorted((a, b) => a.yards - b.yards),
  };
}

/** Zones, then rows of the shown layers, whose names hold the text. On every map. */
export async function findSpots(
  workspace: Workspace,
  text: string,
  hidden: readonly string[],
  task: Task,
): Promise<Spot[]> {
  const found = (await zonesOf(workspace))
    .filter(({ name }) => nameContains(name, text))
    .map(({ row, name, map, left, right, top, bottom }): Spot => ({
      link: { table: ZONES, address: { row } },
      label: name,
      position: { map, x: (top + bottom) / 2, y: (left + right) / 2 },
    }));
  for (const layer of shownLayers(workspace, [...hidden, WAYPOINTS]).toReversed()) {
    if (!(await plotsOf(workspace, layer))) continue;
    const linked = await workspace.linked(layer.table);
    const { table, links } = linked;
    for (let row = 0; row < table.rowCount && found.length < MAX_FOUND; row++) {
      if (row % 4096 === 0) await task.checkpoint(row / table.rowCount);
      if (nameContains(rowLabel(table, row, links), text)) found.push(spotAt(linked, layer, row));
    }
  }
  return found.filter(isPlaced).slice(0, MAX_FOUND);
}
