import { readdirSync, readFileSync } from 'node:fs';
import { arrange } from '../game/factions/matrix/axis';
import { reactionCoder } from '../game/factions/matrix/cell-codes';
import type { Matrix } from '../game/factions/matrix/matrix';
import type { Rule } from '../game/factions/rules';
import { readWorld, type World } from '../game/factions/world';
import { bytesSource } from '../common/byte-source';
import { openTable } from '../formats/open-table';
import { createTable } from '../query/create-table';
import { BUILTIN_ONLY, resolveFolder } from './corpus';
import { sharedPath } from './shared-folder';
import { linksOf } from './tables';

interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** As if these files were dropped together, with the built-in tables alone. */
export async function worldFrom(files: readonly NamedBytes[]): Promise<World> {
  const opened = await Promise.all(
    files.map(async ({ name, bytes }) => ({ name, file: await openTable(bytesSource(bytes)) })),
  );
  const { resolved } = resolveFolder(opened, BUILTIN_ONLY);
  const links = linksOf(...resolved.map(({ file, schema }) => createTable(file, schema)));
  const table = links.table('FactionTemplate');
  if (!table) throw new Error('None of the files is a FactionTemplate.');
  return readWorld(table, links);
}

export function corpusWorld(set: string): Promise<World> {
  const names = readdirSync(sharedPath('corpus', set)).filter((name) =>
    /^(faction(template|group)?|chrraces|chrclasses)\.db[c2]$/i.test(name),
  );
  return worldFrom(names.map((name) => ({ name, bytes: readFileSync(sharedPath('corpus', set, name)) })));
}

/** Every template against every other, in the order of their behaviour. */
export function wholeMatrix(
  world: World,
  rule: Rule,
  options: { highlight?: string; byFaction?: boolean } = {},
): Matrix {
  const { highlight, byFaction = false } = options;
  const lines = arrange(world.templates, 'similar', byFaction);
  return {
    rows: lines,
    columns: lines,
    coder: reactionCoder(rule, highlight),
    hasMarks: highlight !== undefined,
  };
}
