import { tableHash } from '../formats/table-hash';
import type { LayoutSource, TableDefinition } from './schema';

export type DefinitionSource = Exclude<LayoutSource, 'inferred' | 'server'>;

/** From the strongest claim on a table's layout to the weakest. */
export const DEFINITION_SOURCES: readonly DefinitionSource[] = ['dropped', 'builtin', 'wowdbdefs'];

/** A table that is known to exist, whether or not its definition is loaded. */
export interface KnownTable {
  readonly name: string;
  /** Computed from the name when left out. */
  readonly hash?: string;
}

/** Each source's tables by lower-case name. Never changes, so it can key a cache. */
export interface Definitions extends Readonly<
  Record<DefinitionSource, ReadonlyMap<string, TableDefinition>>
> {
  /** Canonical names by lower-case name. */
  readonly names: ReadonlyMap<string, string>;
  /** Canonical names by table hash. */
  readonly hashes: ReadonlyMap<string, string>;
}

export interface DefinitionParts extends Partial<Record<DefinitionSource, readonly TableDefinition[]>> {
  readonly known?: readonly KnownTable[];
}

function byName(tables: readonly TableDefinition[]): Map<string, TableDefinition> {
  return new Map(tables.map((table) => [table.name.toLowerCase(), table]));
}

export function createDefinitions(parts: DefinitionParts): Definitions {
  const { dropped = [], builtin = [], wowdbdefs = [], known = [] } = parts;
  // Later spellings win: a dropped file's name may be in any letter case.
  const tables: KnownTable[] = [...dropped, ...wowdbdefs, ...known, ...builtin];
  let hashes: Definitions['hashes'] | undefined;
  return {
    dropped: byName(dropped),
    builtin: byName(builtin),
    wowdbdefs: byName(wowdbdefs),
    names: new Map(tables.map(({ name }) => [name.toLowerCase(), name])),
    // No .dbc file has one, so they are not computed for its drop.
    get hashes() {
      return (hashes ??= new Map(tables.map(({ name, hash }) => [hash ?? tableHash(name), name])));
    },
  };
}
