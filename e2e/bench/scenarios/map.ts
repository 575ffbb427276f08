import { floatField, idField, intField } from '../../../src/formats/stored-fields';
import { writeWdbc } from '../../../src/formats/write-wdbc';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { count, ms, verdictOf, type Result } from '../report';
import { CANVAS, FRAME_SCRIPT_MS, matrixPan } from './matrix';

const SPAWNS = 150_000;
/** As many as 3.3.5a has, but all on one map. */
const WAYPOINTS = 22_586;
const STOPS_PER_FLIGHT = 25;
const WORLD_YARDS = 20_000;
/** Yards in a pixel: a zone, and everything in view. */
const SCALES = { near: 2, far: 30 } as const;
const MOVES = 80;

/** Evenly spread, and the same in every run. */
function spread(index: number): [x: number, y: number] {
  const along = (step: number): number => Math.round((((index * step) % 1) - 0.5) * WORLD_YARDS);
  return [along(0.754_877_666), along(0.569_840_291)];
}

function spawns(): Uint8Array {
  const rows = Array.from({ length: SPAWNS }, (_, index) => `(${index + 1},0,${spread(index).join()},0)`);
  return Buffer.from(`CREATE TABLE creature (guid int, map int, position_x float, position_y float, position_z float);
    INSERT INTO creature VALUES ${rows.join()};`);
}

function waypoints(): Uint8Array {
  const rows = Array.from({ length: WAYPOINTS }, (_, index) => {
    const [path, stop] = [Math.floor(index / STOPS_PER_FLIGHT), index % STOPS_PER_FLIGHT];
    const [x, y] = spread(path);
    const position = [x + stop * 150 * Math.cos(path), y + stop * 150 * Math.sin(path), 0];
    return [index + 1, [path + 1, stop, 0], position, [0, 0, 0, 0]];
  });
  return writeWdbc([idField(), intField(32, 3), floatField(3), intField(32, 4)], rows);
}

/** Round a circle, so that the points stay in view. */
async function panScript(tab: Tab, scale: number): Promise<number> {
  const { page } = tab;
  const start = `#/map?map=0&view=0,0,${scale}`;
  await page.evaluate((hash) => location.assign(hash), start);
  await page.getByText(count(SPAWNS), { exact: true }).last().waitFor();
  await tab.see([{ selector: CANVAS }]);
  const { x, y, width, height } = await page
    .locator(CANVAS)
    .evaluate((canvas) => canvas.getBoundingClientRect());
  const { script } = await tab.frames(`Pan at ${scale} yards a pixel`, 'pointermove', async () => {
    for (let move = 0; move <= MOVES; move++) {
      await page.mouse.move(
        x + width / 2 + 150 * Math.cos(move / 8),
        y + height / 2 + 150 * Math.sin(move / 8),
      );
      if (move === 0) await page.mouse.down();
    }
    await page.mouse.up();
  });
  await page.waitForURL((url) => url.hash !== start);
  return script;
}

export async function map(bench: Bench): Promise<Result[]> {
  const paths = bench.files.write('map', [
    { name: 'TaxiPathNode.dbc', bytes: waypoints() },
    { name: 'world.sql', bytes: spawns() },
  ]);
  const matrix = await matrixPan(bench);
  const pan = await bench.medians('app', async (tab) => {
    await tab.time('Open the map’s tables', await tab.picking(paths), [{ selector: '[role=grid]' }]);
    return { near: await panScript(tab, SCALES.near), far: await panScript(tab, SCALES.far) };
  });
  return (['near', 'far'] as const).map((zoom) => ({
    measure: `Map of ${count(SPAWNS)} spawns and ${count(WAYPOINTS)} waypoints, pan ${zoom}: script a frame, p95`,
    app: ms(pan[zoom]),
    target: `under ${FRAME_SCRIPT_MS} ms, as the matrix, which takes ${ms(matrix[zoom])}`,
    verdict: verdictOf(pan[zoom] < FRAME_SCRIPT_MS),
  }));
}
