import { memoize } from '../common/collections';

/** What a value was worked out from: the name of each input, and the version that it had. */
export type Inputs = Map<string, string>;

/** Tells the versions of inputs. A workspace does. */
interface Versions {
  versionOf(input: string): string;
}

export interface Kept<Value> {
  readonly value: Value;
  readonly inputs: Inputs;
}

/** A kind of value that is worth keeping, such as a view's rows. `Workspace.derive` works them out. */
export interface Derived<Value> {
  /** How many are kept. The one unused longest goes first. */
  readonly max: number;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

let lastSerial = 0;

/** A number that stands for an object that never changes, and for no other. */
export const serialOf: (value: object) => number = memoize(() => ++lastSerial);

function isCurrent({ inputs }: Kept<unknown>, versions: Versions): boolean {
  return [...inputs].every(([input, version]) => versions.versionOf(input) === version);
}

/** A session's derived values. Each is good in every workspace in which its inputs have the same versions. */
export class DerivedStore {
  // Each in the order of last use. lru-cache would save three lines, and add 6 kB to the first load.
  readonly #caches = new Map<Derived<unknown>, Map<string, Kept<unknown>>>();
  #latest: Versions | undefined;

  get<Value>(kind: Derived<Value>, key: string, versions: Versions): Kept<Value> | undefined {
    // `set` files each value under its own kind.
    const kept = this.#caches.get(kind)?.get(key) as Kept<Value> | undefined;
    return kept && isCurrent(kept, versions) ? kept : undefined;
  }

  /** Also marks a value as just used. */
  set<Value>(kind: Derived<Value>, key: string, kept: Kept<Value>): void {
    // Work that a change overtook would push out current values, and hold on to closed files.
    if (this.#latest && !isCurrent(kept, this.#latest)) return;
    const cache = this.#caches.get(kind) ?? new Map<string, Kept<unknown>>();
    cache.delete(key);
    this.#caches.set(kind, cache.set(key, kept));
    const [oldest = key] = cache.keys();
    if (cache.size > kind.max) cache.delete(oldest);
  }

  /** Frees what the newest workspace has made stale. */
  advanceTo(latest: Versions): void {
    this.#latest = latest;
    for (const cache of this.#caches.values()) {
      for (const [key, kept] of cache) if (!isCurrent(kept, latest)) cache.delete(key);
    }
  }
}
