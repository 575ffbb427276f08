/** Whether stored data has the form that the code expects. */
export type Shape = (value: unknown) => boolean;

export const text: Shape = (value) => typeof value === 'string';
export const number: Shape = (value) => Number.isFinite(value);
export const boolean: Shape = (value) => typeof value === 'boolean';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function oneOf(...allowed: readonly unknown[]): Shape {
  return (value) => allowed.includes(value);
}

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || shape(value);
}

export function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

export function recordOf(shape: Shape): Shape {
  return (value) => isRecord(value) && Object.values(value).every(shape);
}

/** Naming `Value` makes a field that is added to it, but not checked here, a type error. */
export function fields<Value>(shapes: Readonly<Record<keyof Value, Shape>>): Shape {
  return (value) => isRecord(value) && Object.entries<Shape>(shapes).every(([key, fits]) => fits(value[key]));
}

export interface StoredFormat {
  /** The first turns version 1 into version 2, and so on. Adding one is what raises the version. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  /** Of the current version. */
  readonly shape: Shape;
}

export interface Stored {
  readonly version: number;
  readonly data: unknown;
}

/** Stored data that this version must not write over. */
export class UnusableData extends Error {
  override readonly name = 'UnusableData';
  readonly reason: 'newer' | 'damaged';

  constructor(reason: UnusableData['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

function versionOf({ migrations }: StoredFormat): number {
  return migrations.length + 1;
}

export function toStored(format: StoredFormat, data: unknown): Stored {
  return { version: versionOf(format), data };
}

/** The data in the current version's shape. Throws `UnusableData`. */
export function fromStored(format: StoredFormat, stored: unknown): unknown {
  const { version, data: original } = isRecord(stored) ? stored : {};
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new UnusableData('damaged', 'It has no format version.');
  }
  if (version > versionOf(format)) {
    throw new UnusableData(
      'newer',
      `Its format is ${version}, and this one reads up to ${versionOf(format)}.`,
    );
  }
  try {
    const data = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), original);
    if (format.shape(data)) return data;
  } catch (error) {
    // A migration trusts its input to be of the version that it claims.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new UnusableData('damaged', `It does not have the form of format ${version}.`);
}
