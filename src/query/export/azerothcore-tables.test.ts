import { describe, expect, it } from 'vitest';
import { covers, parseBuild } from '../../schema/build';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { AZEROTHCORE_TABLES, missingServerFiles } from './azerothcore-tables';

const WRATH = parseBuild('3.3.5.12340');

const wrathFields = (table) =>
  BUILTIN_TABLES.find(({ name }) => name === table).layouts.find(({ builds }) => covers(builds, WRATH))
    .fields;

describe.each([...AZEROTHCORE_TABLES])('%s', (table, server) => {
  it('names only its own columns', () => {
    const columns = wrathFields(table).flatMap(({ name, count }) => [
      name,
      ...Array.from({ length: count }, (_, element) => `${name}_${element}`),
    ]);
    expect(columns).toEqual(expect.arrayContaining([...server.unsigned, ...(server.asInteger ?? [])]));
  });
});

it('misses files only in what is nearly a whole server folder', () => {
  const without = (pattern) => [...AZEROTHCORE_TABLES.keys()].filter((name) => !pattern.test(name));
  expect(missingServerFiles(without(/^(gt.*|Map|Spell)$/))).toEqual(['Map.dbc', 'Spell.dbc']);
  expect(missingServerFiles(without(/^(Spell|Item)/))).toEqual([]);
});
