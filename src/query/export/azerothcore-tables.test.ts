import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { covers, parseBuild } from '../../schema/build';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { AZEROTHCORE_TABLES } from './azerothcore-tables';

const WRATH = parseBuild('3.3.5.12340');
// The list of AzerothCore's columns lacks these two, and has one that the server's own schema does not.
const UNLISTED = {
  skilllineability: {
    at: 5,
    added: [
      ['ExcludeRace', 'int'],
      ['ExcludeClass', 'int'],
    ],
    dropped: 1,
  },
};

const wrathFields = (table) =>
  BUILTIN_TABLES.find(({ name }) => name === table).layouts.find(({ builds }) => covers(builds, WRATH))
    .fields;

function serverCells(table, { unsigned, asInteger = [] }) {
  return wrathFields(table).flatMap(({ name, type, count }) => {
    if (type === 'locstring') return [...Array.from({ length: 16 }, () => 'string'), 'uint'];
    return Array.from({ length: count }, (_, element) => {
      if (unsigned.includes(name) || unsigned.includes(`${name}_${element}`)) return 'uint';
      return asInteger.includes(name) ? 'int' : type;
    });
  });
}

function readServerTables() {
  const tables = JSON.parse(readFileSync(sharedPath('expected', 'azerothcore-columns.json'), 'utf8'));
  for (const [name, { at, added, dropped }] of Object.entries(UNLISTED)) {
    tables[name] = tables[name].slice(0, -dropped).toSpliced(at, 0, ...added);
  }
  return tables;
}

describe.each([...AZEROTHCORE_TABLES])('%s', (table, server) => {
  it('names only its own columns', () => {
    const columns = wrathFields(table).flatMap(({ name, count }) => [
      name,
      ...Array.from({ length: count }, (_, element) => `${name}_${element}`),
    ]);
    expect(columns).toEqual(expect.arrayContaining([...server.unsigned, ...(server.asInteger ?? [])]));
  });

  it.runIf(hasShared)("has the server's type in each cell", () => {
    expect(serverCells(table, server)).toEqual(
      readServerTables()[table.toLowerCase()].map(([, type]) => type),
    );
  });
});
