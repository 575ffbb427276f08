import { beforeAll, describe, expect, it } from 'vitest';
import { loadAllDefinitions } from '../testing/corpus';
import { hasShared } from '../testing/shared-folder';
import { applyMeaning, clientHas, LIFETIMES } from './apply-meaning';
import { covers, formatBuild, parseBuild, rangeEnds } from './build';
import { readingsIn } from './meaning';

describe.runIf(hasShared)('the tables that a client has, by WoWDBDefs', () => {
  let definitions;
  beforeAll(async () => {
    definitions = await loadAllDefinitions();
  });
  const layoutsOf = (table) => definitions.wowdbdefs.get(table.toLowerCase()).layouts;

  // WoWDBDefs has gaps from 5.x to 8.x, where a missing layout proves nothing.
  it.each([
    '0.5.3.3368',
    '1.12.1.5875',
    '2.4.3.8606',
    '3.3.5.12340',
    '4.3.4.15595',
    '9.2.7.45745',
    '12.0.0.65028',
  ])('are the only targets of keys in %s', (version) => {
    const build = parseBuild(version);
    const isOfBuild = ({ builds }) => covers(builds, build);
    const targets = [...definitions.builtin.values(), ...definitions.wowdbdefs.values()]
      .flatMap(({ name: table, layouts }) => {
        const fields = layouts.find(isOfBuild)?.fields ?? [];
        return applyMeaning(fields, { table, build, definitions }).fields;
      })
      .flatMap(({ meanings }) => meanings.flatMap(readingsIn))
      .flatMap((reading) => reading.table ?? []);
    expect(targets).toContain('Map');
    expect([...new Set(targets)].filter((table) => !layoutsOf(table).some(isOfBuild))).toEqual([]);
  });

  it('include every table in every build that has a layout of it', () => {
    const denied = [...LIFETIMES.keys()].flatMap((table) =>
      layoutsOf(table)
        .flatMap(({ builds }) => rangeEnds(builds))
        .filter((build) => !clientHas(table, build))
        .map((build) => `${table} ${formatBuild(build)}`),
    );
    expect(denied).toEqual([]);
  });
});
