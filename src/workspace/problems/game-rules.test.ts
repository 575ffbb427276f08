import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { covers, parseBuild } from '../../schema/build';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { madeTable } from '../../testing/exports/made-tables';
import { dropOf, openSession } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { findProblems } from './find-problems';
import { reportOn } from './table-problems';

const WRATH = parseBuild('3.3.5.12340');

/** A 3.3.5a table with its real limits, and only the columns that a test needs. */
function made(table, columns, rows, buildLabel = '3.3.5') {
  const limits = BUILTIN_TABLES.find(({ name }) => name === table).limits.filter(({ builds }) =>
    covers(builds, WRATH),
  );
  return madeTable(columns, rows, { table, limits, source: 'builtin', build: WRATH, buildLabel });
}

async function problemsOf(tables, baseline = []) {
  const read = (name, side) =>
    Promise.resolve((side === 'main' ? tables : baseline).find((table) => table.name === name));
  return (await reportOn(tables[0].name, read, () => baseline.length > 0, UNWATCHED)).problems;
}

const summary = ({ level, kind, origin, rows }) =>
  [level, kind, origin, rows?.filter].filter(Boolean).join(' ');
const linesOf = async (...tables) => (await problemsOf(tables)).map(summary);
const cells = (text) => text.split(', ').map((row) => row.split(' ').map(Number));
const numbers = (table, columns, text, buildLabel?) => made(table, columns, cells(text), buildLabel);

describe('limits', () => {
  test.each([
    ['Faction', 'ID ReputationIndex', '1 -1, 2 -1, 3 127', []],
    [
      'Faction',
      'ID ReputationIndex',
      '1 0, 2 128, 3 0',
      ['fault repeated-value #=0,2', 'fault too-high #=1'],
    ],
    ['ChrRaces', 'ID Flags', '11 0, 12 1, 13 12', ['fault too-high #=2']],
    ['Talent', 'ID TabID TierID ColumnIndex CategoryMask', '1 9 0 0 1, 2 9 0 0 2', []],
    [
      'Talent',
      'ID TabID TierID ColumnIndex CategoryMask',
      '1 9 0 0 1, 2 9 0 0 2, 3 9 0 0 6',
      ['fault repeated-value #=1..2'],
    ],
    [
      'Talent',
      'ID TabID TierID ColumnIndex CategoryMask',
      '1 9 0 0 1, 2 9 0 0 0',
      ['fault repeated-value #=0..1'],
    ],
    ['AreaTrigger', 'ID ContinentID', '1 0, 2 530, 3 1, 4 1, 5 571', ['doubt row-order #=1']],
    ['AreaTrigger', 'ID ContinentID', '1 0, 2 1, 3 530, 4 1', ['doubt row-order #=3']],
    ['Light', 'ID', '1000000, 10000000, 2147483648', ['doubt too-high #=1', 'fault too-high #=2']],
    ['Map', 'ID', '0', ['fault missing-row']],
    ['Map', 'ID', '0, 724', []],
    ['Faction', 'ID Other', '1 500, 2 500', []],
  ])('%s with %s as %s', async (table, columns, rows, expected) => {
    expect(await linesOf(numbers(table, columns, rows))).toEqual(expected);
  });

  test('no row is required of a file that may be of an earlier build', async () => {
    expect(await linesOf(numbers('GemProperties', 'ID', '1', '2.4.3 – 3.3.5'))).toEqual([]);
  });

  test('a baseline tells a new clash from an old one', async () => {
    const [before, after] = ['1 5, 2 5, 3 6', '1 5, 2 5, 3 6, 4 6'].map((rows) =>
      numbers('Faction', 'ID ReputationIndex', rows),
    );
    expect((await problemsOf([after], [before])).map(summary)).toEqual([
      'fault repeated-value inherited #=0..1',
      'fault repeated-value introduced #=2..3',
    ]);
  });

  test.each(BUILTIN_TABLES.filter(({ limits }) => limits.length > 0))(
    '$name has the columns of its limits',
    (table) => {
      const { fields } = table.layouts.find(({ builds }) => covers(builds, WRATH));
      const opened = madeTable(fields, []);
      const named = table.limits.flatMap(({ columns = [], column, unlessDisjoint, unlessFlag }) => [
        ...columns,
        column,
        unlessDisjoint,
        unlessFlag?.column,
      ]);
      expect(named.filter((name) => name && opened.find(name).length === 0)).toEqual([]);
    },
  );
});

test('flights need waypoints without gaps, and waypoints a path', async () => {
  const paths = numbers('TaxiPath', 'ID', '1, 2, 472');
  const waypoints = numbers('TaxiPathNode', 'ID PathID NodeIndex', '1 1 0, 2 1 2, 3 500 0');
  expect(await linesOf(paths)).toEqual([]);
  expect(await linesOf(paths, waypoints)).toEqual(['fault missing-row #=1', 'quirk missing-row #=2']);
  expect(await linesOf(waypoints, paths)).toEqual(['fault missing-row #=1', 'fault too-high #=2']);
});

test('a new race of a class is led to the rows to clone, until it has them', async () => {
  const others = [numbers('SkillLine', 'ID CategoryID', '44 6, 98 10')];
  const found = async (outfits, grants) => {
    const problems = await problemsOf([
      numbers('CharBaseInfo', 'RaceID ClassID', '2 3, 1 3'),
      numbers('CharStartOutfit', 'ID RaceID ClassID SexID', `1 2 3 0, 2 2 3 1, ${outfits}`),
      numbers('SkillRaceClassInfo', 'ID SkillID RaceMask ClassMask', `1 98 2 0, ${grants}`),
      ...others,
    ]);
    return problems.map(
      (problem) => `${summary(problem)} → ${problem.related.table} ${problem.related.filter}`,
    );
  };
  expect(await found('3 1 3 0', '2 44 2 4')).toEqual([
    'fault missing-row #=1 → CharStartOutfit ClassID=3',
    'doubt missing-row #=1 → SkillRaceClassInfo SkillID=44 ClassMask&0x4',
  ]);
  expect(await found('3 1 3 0, 4 1 3 1', '2 44 3 4')).toEqual([]);
});

describe.runIf(hasShared)('real files', { timeout: 60_000 }, () => {
  const folder = (...path) =>
    dropOf(
      Object.fromEntries(
        readdirSync(sharedPath(...path)).map((name) => [
          name,
          new Uint8Array(readFileSync(sharedPath(...path, name))),
        ]),
      ),
    );

  test('every planted mistake is reported with what it breaks, and nothing else', async () => {
    const session = await openSession([
      folder('corpus', '3.3.5'),
      folder('corpus', '3.3.5-spell'),
      folder('cases', 'game-limits'),
    ]);
    const { problems, missingServerFiles } = await findProblems(session, [], UNWATCHED);
    const lines = problems
      .filter(({ level }) => level !== 'quirk')
      .map(({ subject, message }) => `${subject}: ${message}`);
    expect(lines).toEqual(
      [
        /^AreaTable: .*same AreaBit: .* 5000 .*marks the other as explored/,
        /^CharBaseInfo: .*no outfit for a male or female Human Hunter/,
        /^CharBaseInfo: .*Human Hunter .*Axes, Guns, Daggers/,
        /^CharTitles: .*same Mask_ID: .* 178 .*has the other too/,
        /^CharTitles: Mask_ID is above 191 in .* 179 \(500\).*cannot be earned/,
        /^Faction: .*same ReputationIndex: .* 1200 .*share one reputation/,
        /^Faction: ReputationIndex is above 127 in .* 1201 \(200\).*none can be kept/,
        /^Talent: .*same TabID, TierID, ColumnIndex: .* 3000 .*only one talent/,
        /^Talent: .*1 row is out of that order: ID 3000/,
        /^TaxiNodes: ID is above 448 in .* 5000.*cannot be learned/,
        /^TaxiPath: .*no waypoints for ID 3000.*cannot be flown/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(missingServerFiles).toEqual(['ItemDisplayInfo.dbc']);
  });
});
