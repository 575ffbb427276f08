import { floatField, idField, intField, stringField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import type { SampleFile } from './sample-files';

type Place = readonly [name: string, x: number, y: number, z: number];

/** A page's name, the x and y of its middle, and its width. The first is the whole valley. */
const PAGES: readonly Place[] = [
  ['Valley', 0, 0, 6000],
  ['Bramblewick', 750, 1300, 2400],
  ['Cinder Slopes', 900, -1400, 2400],
  ['Goose Marsh', -950, 0, 2700],
];

const FLIGHT_POINTS: readonly Place[] = [
  ['Bramblewick Gate', 500, 1500, 40],
  ['Cinder Roost', 1200, -1700, 210],
  ['Puddle Landing', -1200, 300, 2],
  ['Beekeeper’s Rest', -500, -900, 25],
];

/** Flight points by ID. The last has no flight yet. */
const FLIGHTS = [
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
] as const;
const STOPS = 7;

const GRAVEYARDS: readonly Place[] = [
  ['Bramblewick Churchyard', 1100, 1900, 45],
  ['Ash Garden', 500, -2100, 160],
  ['Reed Barrow', -1500, -600, 4],
];

function waypoints(): number[][] {
  return FLIGHTS.flatMap((ends, path) => {
    const [from, to] = ends.map((id) => FLIGHT_POINTS[id - 1]);
    return Array.from({ length: STOPS }, (_, stop) => {
      const share = stop / (STOPS - 1);
      const along = (axis: 1 | 2 | 3, bow: number): number =>
        Math.round(
          (from?.[axis] ?? 0) * (1 - share) + (to?.[axis] ?? 0) * share + bow * Math.sin(share * Math.PI),
        );
      return [
        path * STOPS + stop + 1,
        path + 1,
        stop,
        0,
        along(1, 350),
        along(2, -300),
        along(3, 90),
        0,
        0,
        0,
        0,
      ];
    });
  });
}

/** The invented valley's map, as tables of 3.3.5a. */
export function valleyFiles(): SampleFile[] {
  const [id, int, float] = [idField(), intField(), floatField()];
  const placed = [id, int, float, float, float, stringField(16), int];
  const rowsOf = (places: readonly Place[]): (number | string[])[][] =>
    places.map(([name, x, y, z], index) => [index + 1, 0, x, y, z, [name], 0xff01fe]);
  const pages = PAGES.map(([name, x, y, width], index) => {
    return [
      index + 1,
      0,
      index,
      name,
      [y + width / 2, y - width / 2, x + width / 3, x - width / 3],
      -1,
      0,
      0,
    ];
  });
  const flights = FLIGHTS.map(([from, to], index) => [index + 1, from, to, 50]);
  return Object.entries({
    WorldMapArea: writeWdbc([id, int, int, stringField(), floatField(4), int, int, int], pages),
    TaxiNodes: writeWdbc(
      [...placed, intField(32, 2)],
      rowsOf(FLIGHT_POINTS).map((row) => [...row, [0, 0]]),
    ),
    TaxiPath: writeWdbc([id, int, int, int], flights),
    TaxiPathNode: writeWdbc([id, int, int, int, float, float, float, int, int, int, int], waypoints()),
    WorldSafeLocs: writeWdbc(placed, rowsOf(GRAVEYARDS)),
  }).map(([table, bytes]) => ({ name: `${table}.dbc`, bytes }));
}
