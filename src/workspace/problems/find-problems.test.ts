import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { dropOf, openDrops, syncSession } from '../../testing/open-drops';
import { animationFile, factionFile, templateFile } from '../../testing/problem-files';
import { scanDrop } from '../scan-drop';
import { Session } from '../session';
import { checkTables, dropProblems } from './find-problems';

async function scanned(id, files, side = 'main') {
  const drop = { id, side, files: files.map(({ name, bytes }) => ({ path: name, blob: new Blob([bytes]) })) };
  return { drop, scan: await scanDrop(drop, [], UNWATCHED) };
}

const dropsOf = (main, baseline = []) =>
  Object.entries({ main, baseline }).flatMap(([side, files]) =>
    files.length > 0 ? dropOf(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), side) : [],
  );
const workspaceOf = (main, baseline?) => openDrops(dropsOf(main, baseline));
const finished = (workspace) => checkTables(workspace, UNWATCHED);

async function linesOf(main, baseline?) {
  const reports = await finished(await workspaceOf(main, baseline));
  return reports
    .flatMap(({ problems }) => problems)
    .map(({ subject, kind, level, origin, rows }) =>
      [subject, kind, level, origin, rows?.filter].filter(Boolean).join(' '),
    );
}

describe('levels', () => {
  test('only the stock loops and templates are quirks', async () => {
    const bothLists = { enemies: [5], friends: [0, 5] };
    expect(
      await linesOf([
        animationFile({ 0: 146, 3: 3, 146: 148, 148: 146, 375: 377, 377: 400, 400: 375 }),
        templateFile([
          { id: 1, enemies: [5] },
          { id: 2, ...bothLists },
          { id: 1681, ...bothLists },
        ]),
      ]),
    ).toEqual([
      'AnimationData fallback-loop doubt #=1',
      'AnimationData fallback-loop quirk #=2..3',
      'AnimationData fallback-loop doubt #=4..6',
      'FactionTemplate both-lists doubt #=1',
      'FactionTemplate both-lists quirk #=2',
    ]);
  });

  test('a key is checked once its table is open', async () => {
    const templates = templateFile([{ id: 1, faction: 9 }]);
    const [alone] = await finished(await workspaceOf([templates]));
    expect([alone.problems, new Set(alone.closedTargets)]).toEqual([[], new Set(['Faction'])]);
    expect(await linesOf([templates, factionFile([1])])).toEqual([
      'FactionTemplate broken-key doubt Faction=9',
    ]);
  });
});

describe('against a baseline', () => {
  test('a finding is split by row ID and value, wherever the rows have moved', async () => {
    const before = templateFile([
      { id: 1, faction: 9 },
      { id: 2, faction: 9 },
    ]);
    const after = templateFile([
      { id: 3, faction: 9 },
      { id: 2, faction: 8 },
      { id: 1, faction: 9 },
    ]);
    expect(await linesOf([after, factionFile([1])], [before])).toEqual([
      'FactionTemplate broken-key doubt introduced #=0..1',
      'FactionTemplate broken-key doubt inherited #=2',
    ]);
  });

  test('a removed row is blamed for the keys to it in a table that the baseline lacks', async () => {
    const templates = templateFile([
      { id: 1, faction: 2 },
      { id: 2, faction: 9 },
    ]);
    expect(await linesOf([templates, factionFile([1])], [factionFile([1, 2])])).toEqual([
      'FactionTemplate broken-key doubt introduced #=0',
      'FactionTemplate broken-key doubt #=1',
    ]);
  });

  test('new damage, and a new quirk, stand out', async () => {
    const { name, bytes } = animationFile({ 0: 0, 146: 148, 148: 146 });
    const padded = { name, bytes: Uint8Array.of(...bytes, 0) };
    expect(await linesOf([padded], [animationFile({ 0: 0 })])).toEqual([
      'AnimationData damage fault introduced',
      'AnimationData fallback-loop doubt introduced #=1..2',
    ]);
  });
});

describe('in the background', () => {
  const files = [animationFile({ 0: 0 }), factionFile([1]), templateFile([{ id: 1, faction: 9 }])];

  test.each([
    ['another locale', [], { localeSlot: 2 }, 3],
    [
      'an encoding for a table that none points at',
      [],
      { files: { '0/AnimationData.dbc': { encoding: 'gbk' } } },
      2,
    ],
    ['an encoding for a table and so its keys', [], { files: { '0/Faction.dbc': { encoding: 'gbk' } } }, 1],
    ['a baseline, which only tables with problems need', [factionFile([9])], {}, 2],
  ])('reports are kept through %s', async (_, baseline, choices, kept) => {
    const session = new Session();
    await finished(await syncSession(session, dropsOf(files)));
    const changed = await syncSession(session, dropsOf(files, baseline), choices);
    expect(await checkTables(changed, UNWATCHED, 0)).toHaveLength(kept);
  });

  test('the files that the views hold stay as they are', async () => {
    const workspace = await workspaceOf(files);
    await workspace.table('AnimationData');
    await finished(workspace);
    expect(workspace.parts.files.bytes).toBe(files[0].bytes.length);
  });
});

test('a refused file is a fault until it is dropped again', async () => {
  const broken = await scanned('first', [{ name: 'old/Faction.dbc', bytes: Uint8Array.of(1, 2, 3) }]);
  expect(dropProblems([broken])).toMatchObject([{ kind: 'refused', subject: 'old/Faction.dbc' }]);
  expect(dropProblems([broken, await scanned('second', [factionFile([1])])])).toEqual([]);
});
