/** In yards. x grows to the north, and y to the west. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Position extends Point {
  readonly map: number;
  readonly z?: number;
}

/** `left` and `right` are values of y, `top` and `bottom` of x. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A region that the world map shows on another continent. */
export interface Transform extends Bounds {
  readonly map: number;
  readonly newMap: number;
  readonly offset: Point;
}

/** A map is 64 tiles of 533⅓ yards a side, with 0 in the middle. */
export const WORLD_EDGE: number = (32 * 1600) / 3;

const INCHES = 36;

/** From Light's axes. Zeros stand for a whole map, which is no place. */
export function fromInches({ map, x, y, z = 0 }: Position): Position {
  if (x === 0 && y === 0) return { map, x: Number.NaN, y: Number.NaN };
  return { map, x: WORLD_EDGE - x / INCHES, y: WORLD_EDGE - y / INCHES, z: z / INCHES };
}

export function toInches({ map, x, y, z }: Position): Position {
  return { map, x: (WORLD_EDGE - x) * INCHES, y: (WORLD_EDGE - y) * INCHES, z: z && z * INCHES };
}

export function holds({ left, right, top, bottom }: Bounds, { x, y }: Point): boolean {
  return y <= left && y >= right && x <= top && x >= bottom;
}

/** From 0 at a page's top left to 1. The game shows a hundred times these. */
export function pagePoint({ left, right, top, bottom }: Bounds, { x, y }: Point): { u: number; v: number } {
  return { u: (left - y) / (left - right), v: (top - x) / (top - bottom) };
}

/** Where a continent's page shows a position. A zone's page takes it unmoved. */
export function onContinent(position: Position, transforms: readonly Transform[]): Position {
  const moved = transforms.find((region) => region.map === position.map && holds(region, position));
  if (!moved) return position;
  return { map: moved.newMap, x: position.x + moved.offset.x, y: position.y + moved.offset.y };
}

/** The corners of a trigger's box, whose sizes are whole lengths. */
export function boxCorners({ x, y }: Point, length: number, width: number, yaw: number): Point[] {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return [0, 1, 2, 3].map((corner) => {
    const [along, across] = [(corner < 2 ? length : -length) / 2, (corner % 3 ? width : -width) / 2];
    return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
  });
}

/** A flight's stops. Those between the ends fly `height` above the slope from one end to the other. */
export function flightStops(from: Position, via: readonly Point[], to: Position, height: number): Position[] {
  const [start, end] = [from.z ?? 0, to.z ?? 0];
  const zAt = (index: number): number => start + ((end - start) * (index + 1)) / (via.length + 1) + height;
  return [from, ...via.map(({ x, y }, index) => ({ map: from.map, x, y, z: zAt(index) })), to];
}

/** The map can only follow a z. Without both, the server takes the ground of the player's own map. */
export function goCommand({ map, x, y, z }: Position): string {
  const numbers = z === undefined ? [x, y] : [x, y, z, map];
  return `.go xyz ${numbers.map((value) => Number(value.toFixed(2))).join(' ')}`;
}

const NUMBER = String.raw`[-+]?\d+(?:\.\d+)?`;

function labelled(text: string, label: string): number | undefined {
  const found = new RegExp(String.raw`(?<![\p{L}])(?:${label})\s*[:=]\s*(${NUMBER})`, 'iu').exec(text)?.[1];
  return found === undefined ? undefined : Number(found);
}

function listed(text: string): number[] {
  const bare = text.replace(/^\.?go(\s+xyz)?\s|[()[\]{}']/gi, ' ').trim();
  const words = bare.split(/[\s;]+/);
  const hasDecimalCommas = words.length > 1 && words.every((word) => /^[-+]?\d+(,\d+)?$/.test(word));
  const parts = hasDecimalCommas ? words.map((word) => word.replace(',', '.')) : bare.split(/[\s;,]+/);
  const numbers = parts.filter(Boolean);
  return numbers.every((part) => new RegExp(`^${NUMBER}f?$`).test(part))
    ? numbers.map(Number.parseFloat)
    : [];
}

/** Reads what `.gps` prints, a `.go xyz` command, or x, y, z and map, of which the last two may be missing. */
export function parsePosition(typed: string, shownMap: number): Position | undefined {
  const text = typed.replaceAll('−', '-').trim();
  const named = ['x', 'y', 'z'].map((label) => labelled(text, label));
  // A translated `.gps` has another word for the map, but still begins `Word: 0 (Name)`.
  const first = /:\s*(\d+)\s*\(/.exec(text)?.[1];
  const namedMap = labelled(text, 'map|mapid') ?? (first === undefined ? undefined : Number(first));
  const [x, y, z, map = shownMap] = named[0] === undefined ? listed(text) : [...named, namedMap];
  if (x === undefined || y === undefined) return undefined;
  // A fourth number with a fraction is the way that the player faces.
  return { map: Number.isInteger(map) ? map : shownMap, x, y, z };
}
