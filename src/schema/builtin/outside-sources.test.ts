import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { covers, formatBuild, parseBuild, rangeEnds } from '../build';
import { parseDbd } from '../dbd/parse-dbd';
import { readingsIn } from '../meaning';
import { BUILTIN_TABLES } from './.';
import { CORE_TABLES } from './core';

const WRATH = parseBuild('3.3.5.12340');
const MAIN_BUILDS = [parseBuild('1.12.1.5875'), parseBuild('2.4.3.8606'), WRATH];

let dbdFiles;

/** The client and WoWDBDefs spell a few tables in different letter case. */
function dbdFile(table) {
  dbdFiles ??= new Map(
    readdirSync(sharedPath('wowdbdefs', 'definitions')).map((file) => [file.toLowerCase(), file]),
  );
  return dbdFiles.get(`${table.toLowerCase()}.dbd`);
}

function readDbd(name) {
  return parseDbd(name, readFileSync(sharedPath('wowdbdefs', 'definitions', dbdFile(name)), 'utf8'));
}

// The files have floats where WoWDBDefs has integers, or the other way round.
const OTHER_TYPES = new Set(['LightParams', 'Map', 'VehicleSeat']);

/** Each cell's type and width. On signs, the data decides. */
function storage(table, { fields }) {
  const kindOf = (type) => (type === 'float' && OTHER_TYPES.has(table) ? 'int' : type);
  return fields.flatMap(({ type, bits, count, place }) =>
    Array.from({ length: count }, () => [kindOf(type), bits, place].join(' ')),
  );
}

function cellNames({ fields }) {
  return fields.flatMap(({ name, count, isArray }) =>
    Array.from({ length: count }, (_, element) => ({
      field: name,
      name: isArray ? `${name}_${element}` : name,
    })),
  );
}

/** The names in WoWDBDefs' layout that do not lead to the same cell of ours. No release showed its Field_ names for the core tables. */
function lostNames(ours, theirs, dbdNames) {
  const ourCells = cellNames(ours);
  return cellNames(theirs).flatMap((cell, position) => {
    const { field, name } = ourCells[position];
    if (cell.name.startsWith('Field_') && CORE_TABLES.some((core) => core.layouts.includes(ours))) return [];
    const ofField = dbdNames[field]?.split(' ').map((other) => name.replace(field, other)) ?? [];
    const known = [name, ...ofField, ...(dbdNames[name]?.split(' ') ?? [])];
    return known.some((other) => other.toLowerCase() === cell.name.toLowerCase())
      ? []
      : `${cell.name} is ${name}`;
  });
}

describe.runIf(hasShared)('against WoWDBDefs', () => {
  it.each(BUILTIN_TABLES)(
    '$name agrees under each hash, at both ends of each run of builds',
    ({ name, layouts, dbdNames = {} }) => {
      const definition = readDbd(name);
      const pairs = layouts.flatMap((ours) => {
        if (ours.hashes.length > 0) {
          return ours.hashes.map((hash) => [
            hash,
            ours,
            definition.layouts.find(({ hashes }) => hashes.includes(hash)),
          ]);
        }
        const builds = [
          ...rangeEnds(ours.builds),
          ...MAIN_BUILDS.filter((build) => covers(ours.builds, build)),
        ];
        // WoWDBDefs has little for 6.2 and nothing for early Legion; real files check those.
        return builds.flatMap((build) => {
          const theirs = definition.layouts.findLast((layout) => covers(layout.builds, build));
          return theirs ? [[formatBuild(build), ours, theirs]] : [];
        });
      });
      expect(pairs.length).toBeGreaterThan(0);
      for (const [where, ours, theirs] of pairs) {
        expect({ [where]: storage(name, ours) }).toEqual({ [where]: storage(name, theirs) });
        expect({ [where]: lostNames(ours, theirs, dbdNames) }).toEqual({ [where]: [] });
      }
    },
  );

  it('points only at tables that exist', () => {
    const readings = BUILTIN_TABLES.flatMap(({ meanings }) =>
      [...meanings.values()].flat().flatMap(readingsIn),
    );
    expect(readings.filter(({ table }) => table && !dbdFile(table))).toEqual([]);
  });
});

describe.runIf(hasShared)('against the values of 7.1.0', () => {
  const legion = parseBuild('7.1.0.22996');

  it.each([
    ['AnimationData', { ID: '0', Name: 'Stand', Flags: '3', Fallback: '147', BehaviorID: '0' }],
    ['Faction', { ID: '1', Name_lang: 'PLAYER, Human', ReputationIndex: '-1', ParentFactionCap: '5' }],
    ['FactionGroup', { ID: '1', InternalName: 'Player', Name_lang: '', MaskID: '0' }],
    ['FactionTemplate', { Faction: '1', Flags: '72', FactionGroup: '3', FriendGroup: '2', EnemyGroup: '12' }],
  ])('%s has its fields in the stored order', (name, expected) => {
    const { layouts } = BUILTIN_TABLES.find((table) => table.name === name);
    const { fields } = layouts.find((layout) => covers(layout.builds, legion));
    const names = fields.flatMap((field) => Array.from({ length: field.count }, () => field.name));
    const [, firstRow] = readFileSync(sharedPath('corpus', '7.1.0-values', `${name}.csv`), 'utf8').split(
      '\n',
    );
    const cells = JSON.parse(`[${firstRow}]`);
    expect(cells).toHaveLength(names.length);
    expect(Object.fromEntries(names.map((column, at) => [column, cells[at]]))).toMatchObject(expected);
  });
});
