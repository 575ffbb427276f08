import * as v from 'valibot';

export interface StoredFormat<Data = unknown> {
  /** The first turns version 1 into version 2, and so on. Adding one is what raises the version. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  /** Of the current version. */
  readonly shape: v.GenericSchema<Data>;
}

/** Has every key of `Value`, so that a field which is added to the type but not checked is a type error. */
export type Fields<Value> = Record<keyof Value, v.GenericSchema>;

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
export function fromStored<Data>(format: StoredFormat<Data>, stored: unknown): Data {
  const { version, data: original } = (stored ?? {}) as Partial<Stored>;
  if (version === undefined || !Number.isInteger(version) || version < 1) {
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
    if (v.is(format.shape, data)) return data;
  } catch (error) {
    // A migration trusts its input to be of the version that it claims.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new UnusableData('damaged', `It does not have the form of format ${version}.`);
}
