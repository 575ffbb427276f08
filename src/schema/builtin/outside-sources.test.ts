import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { covers, formatBuild, parseBuild, rangeEnds } from '../build';
import { parseDbd } from '../dbd/parse-dbd';
import { readingsIn } from '../meaning';
import { BUILTIN_TABLES } from './.';

const WRATH = parseBuild('3.3.5.12340');
const MAIN_BUILDS = [parseBuild('1.12.1.5875'), parseBuild('2.4.3.8606'), WRATH];

function readDbd(name) {
  return parseDbd(name, readFileSync(sharedPath('wowdbdefs', 'definitions', `${name}.dbd`), 'utf8'));
}

/** A layout's storage, and its names wherever WoWDBDefs has a real one. The sign of 32 bits changes no bit. */
function shape(layout, theirs) {
  return layout.fields.map(({ name, type, bits, signed, count, place }, position) => {
    const isNamed = !theirs.fields[position]?.name.startsWith('Field_');
    const sign = type === 'int' && bits < 32 && signed ? 'signed' : '';
    return [isNamed ? name.toLowerCase() : '', type, bits, sign, count, place].join(' ');
  });
}

describe.runIf(hasShared)('against WoWDBDefs', () => {
  it.each(BUILTIN_TABLES)(
    '$name agrees under each hash, at both ends of each run of builds',
    ({ name, layouts }) => {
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
        expect({ [where]: shape(ours, theirs) }).toEqual({ [where]: shape(theirs, theirs) });
      }
    },
  );

  it('points only at tables that exist', () => {
    const files = new Set(readdirSync(sharedPath('wowdbdefs', 'definitions')));
    const readings = BUILTIN_TABLES.flatMap(({ meanings }) =>
      [...meanings.values()].flat().flatMap(readingsIn),
    );
    expect(readings.filter(({ table }) => table && !files.has(`${table}.dbd`))).toEqual([]);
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
