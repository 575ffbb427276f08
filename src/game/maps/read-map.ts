import { groupBy } from '../../common/collections';
import { WAYPOINTS, type MapLayer } from '../../common/map-layers';
import type { RecordIndex } from '../../formats/table-file';
import { rowLabel } from '../../query/row-label';
import { floatAt, storedText, type Links, type Table } from '../../query/table';
import {
  boxCorners,
  fromInches,
  type Bounds,
  type Point,
  type Position,
  type Transform,
} from './coordinates';

/** One picture of a page, placed in the page's pixels. */
interface PageTile {
  readonly path: string;
  readonly left: number;
  readonly top: number;
}

/** A page of the world map. */
export interface Zone extends Bounds {
  readonly row: RecordIndex;
  readonly map: number;
  readonly name: string;
  readonly isContinent: boolean;
  readonly tiles: readonly PageTile[];
}

/** A table's points on one map. */
export interface Plot {
  readonly table: string;
  readonly rows: Uint32Array;
  /** x and y of each row. */
  readonly points: Float32Array;
  /** For waypoints: 1 where a line leads here from the point before. */
  readonly joins?: Uint8Array;
  readonly outlines: readonly (
    | { readonly corners: readonly Point[] }
    | (Point & { readonly radius: number })
  )[];
}

const TILE = 256;

/** Reads 0 where there is no such column. A dump may hold a coordinate as an integer. */
export function numbersOf(table: Table, name: string): (row: RecordIndex) => number {
  const [column] = table.find(name);
  if (!column) return () => 0;
  return column.type === 'float' ? (row) => floatAt(column, row) : (row) => column.cell.read(row);
}

function textAt(table: Table, name: string, row: RecordIndex): string {
  const [column] = table.find(name);
  return column ? storedText(table, column, row) : '';
}

export function rowsOf({ rowCount }: Table): RecordIndex[] {
  return Array.from({ length: rowCount }, (_, row) => row);
}

export function hasPositions(table: Table, { columns }: MapLayer): boolean {
  return columns.every((name) => table.find(name).length > 0);
}

export function positionsOf(table: Table, { columns, isInInches }: MapLayer): (row: RecordIndex) => Position {
  const at = (index: 0 | 1 | 2 | 3): ((row: RecordIndex) => number) => numbersOf(table, columns[index]);
  const [map, x, y, z] = [at(0), at(1), at(2), at(3)];
  const stored = (row: RecordIndex): Position => ({ map: map(row), x: x(row), y: y(row), z: z(row) });
  return isInInches ? (row) => fromInches(stored(row)) : stored;
}

/** The files are numbered from 1, across and then down. */
function tilesOf(stem: string, width: number, height: number, left = 0, top = 0): PageTile[] {
  const [across = 0, down = 0] = [width, height].map((size) => Math.min(4, Math.ceil(size / TILE)));
  return Array.from({ length: across * down }, (_, index) => ({
    path: `${stem}${index + 1}`,
    left: left + (index % across) * TILE,
    top: top + Math.floor(index / across) * TILE,
  }));
}

/** Pages with an empty rectangle, whose floors are in DungeonMap, are left out. */
export function readZones(table: Table, links: Links, overlays: Table | undefined): Zone[] {
  const overlaysByPage = overlays && groupBy(rowsOf(overlays), numbersOf(overlays, 'MapAreaID'));
  const zones = rowsOf(table).map((row): Zone => {
    const cell = (name: string): number => numbersOf(table, name)(row);
    const name = textAt(table, 'AreaName', row);
    const folder = `Interface\\WorldMap\\${name}\\`;
    const explored = (overlaysByPage?.get(cell('ID')) ?? []).flatMap((overlay) => {
      if (!overlays) return [];
      const size = (column: string): number => numbersOf(overlays, column)(overlay);
      const stem = folder + textAt(overlays, 'TextureName', overlay);
      return tilesOf(stem, size('TextureWidth'), size('TextureHeight'), size('OffsetX'), size('OffsetY'));
    });
    return {
      row,
      map: cell('MapID'),
      name: rowLabel(table, row, links),
      isContinent: cell('AreaID') === 0,
      left: cell('LocLeft'),
      right: cell('LocRight'),
      top: cell('LocTop'),
      bottom: cell('LocBottom'),
      tiles: [...tilesOf(folder + name, 4 * TILE, 3 * TILE), ...explored],
    };
  });
  return zones
    .filter(({ left, right, top, bottom }) => left > right && top > bottom)
    .toSorted((a, b) => a.left - a.right - (b.left - b.right));
}

export function readTransforms(table: Table): Transform[] {
  return rowsOf(table).map((row) => {
    const cell = (name: string): number => numbersOf(table, name)(row);
    return {
      map: cell('MapID'),
      newMap: cell('NewMapID'),
      bottom: cell('RegionMin_0'),
      right: cell('RegionMin_1'),
      top: cell('RegionMax_0'),
      left: cell('RegionMax_1'),
      offset: { x: cell('RegionOffset_0'), y: cell('RegionOffset_1') },
    };
  });
}

function outlinesOf(
  table: Table,
  rows: readonly RecordIndex[],
  at: (row: RecordIndex) => Point,
): Plot['outlines'] {
  if (table.find('Box_yaw').length === 0) return [];
  return rows.map((row) => {
    const cell = (name: string): number => numbersOf(table, name)(row);
    if (cell('Radius') > 0) return { ...at(row), radius: cell('Radius') };
    return { corners: boxCorners(at(row), cell('Box_length'), cell('Box_width'), cell('Box_yaw')) };
  });
}

/** The rows' points, by map. A flight's line breaks where it leaves a map. */
export function readPlots(table: Table, layer: MapLayer, chosen: readonly RecordIndex[]): Map<number, Plot> {
  const at = positionsOf(table, layer);
  const [path, index] = [numbersOf(table, 'PathID'), numbersOf(table, 'NodeIndex')];
  const isPath = layer.table === WAYPOINTS;
  const ordered = isPath ? chosen.toSorted((a, b) => path(a) - path(b) || index(a) - index(b)) : chosen;
  const plots = new Map<number, Plot>();
  for (const [map, rows] of groupBy(ordered, numbersOf(table, layer.columns[0]))) {
    const points = new Float32Array(rows.length * 2);
    rows.forEach((row, place) => {
      const { x, y } = at(row);
      points.set([x, y], place * 2);
    });
    const follows = (row: RecordIndex, before: RecordIndex | undefined): boolean =>
      before !== undefined && path(before) === path(row) && index(before) + 1 === index(row);
    const joins = isPath
      ? Uint8Array.from(rows, (row, place) => Number(follows(row, rows[place - 1])))
      : undefined;
    const outlines = outlinesOf(table, rows, at);
    plots.set(map, { table: layer.table, rows: Uint32Array.from(rows), points, joins, outlines });
  }
  return plots;
}
