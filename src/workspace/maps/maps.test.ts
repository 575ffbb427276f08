import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { dropOf, openDrops, openSession } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { valleyFiles } from '../sample/valley';
import { planFlight } from './edits';
import { describePlace, readScene, spotOf } from './scene';

const node = (id) => ({ table: 'TaxiNodes', address: { id } });

test('a flight and its way back are one step, and are not added twice', async () => {
  const drop = dropOf(Object.fromEntries(valleyFiles().map(({ name, bytes }) => [name, bytes])));
  const session = await openSession([drop]);
  const flight = { from: node(3), to: node(4), via: [{ x: 5, y: 6 }], height: 60, cost: 9, hasWayBack: true };
  const edits = [await planFlight(session.workspace, flight)];
  const { choices } = session.workspace.parts;
  await session.sync(
    { drops: [{ ...drop, id: '0' }], choices, edits },
    createTask(() => undefined),
  );

  const plotted = { table: 'TaxiPathNode', filter: 'PathID>4' };
  const { matches } = await readScene(session.workspace, { hidden: [], plotted }, UNWATCHED);
  expect([...matches.points]).toEqual([-1200, 300, 5, 6, -500, -900, -500, -900, 5, 6, -1200, 300]);
  expect([...matches.joins]).toEqual([0, 1, 1, 0, 1, 1]);
  await expect(planFlight(session.workspace, flight)).rejects.toThrow('already');
});

test.skipIf(!hasShared)('stock flight points lie where the game shows them', async () => {
  const names = ['Light', 'TaxiNodes', 'WorldMapArea', 'WorldMapTransforms'].map((name) => `${name}.dbc`);
  const files = names.map((name) => [
    name,
    new Uint8Array(readFileSync(sharedPath('corpus', '3.3.5', name))),
  ]);
  const workspace = await openDrops([dropOf(Object.fromEntries(files))]);
  async function pages(id) {
    const { zones } = await describePlace(workspace, (await spotOf(workspace, node(id))).position, []);
    return zones.map(({ name, u, v }) => `${name} ${u.toFixed(4)} ${v.toFixed(4)}`);
  }
  expect(await pages(2)).toEqual(
    expect.arrayContaining(['Stormwind 0.7098 0.7293', 'Azeroth 0.4340 0.7373']),
  );
  expect(await pages(23)).toContain('Kalimdor 0.5810 0.4534');
  const { position } = await spotOf(workspace, { table: 'Light', address: { id: 77 } });
  expect([position.x, position.y].map(Math.round)).toEqual([-8801, 578]);
  // Silvermoon is on Outland's map, and is shown on Azeroth's page.
  expect((await pages(82)).at(-1)).toMatch(/^Azeroth/);
});
