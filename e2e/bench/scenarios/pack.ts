import { readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { ZLIB_LEVEL } from '../../../src/archives/mpq/write-mpq';
import { createTask } from '../../../src/common/task';
import { hasShared, sharedPath } from '../../../src/testing/shared-folder';
import { packTables } from '../../../src/workspace/mod/table-files';
import { median, type Bench } from '../bench';
import { figure, megabytes, ms, verdictOf, type Result } from '../report';

const RUNS = 5;
const TIMES_THE_FLOOR = 1.5;

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Packing a patch, with its checkpoints, against deflating the same bytes in one call, at the default level. In Node. */
export async function pack(bench: Bench): Promise<Result[]> {
  const path = hasShared ? sharedPath('corpus', '3.3.5-spell', 'Spell.dbc') : bench.files.spell().path;
  // A plain array, as the app has.
  const bytes = new Uint8Array(readFileSync(path));
  const files = [{ fileName: 'Spell.dbc', bytes }];
  const packing: number[] = [];
  const deflating: number[] = [];
  const atOwnLevel: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    packing.push(
      await timed(() =>
        packTables(
          files,
          createTask(() => undefined),
        ),
      ),
    );
    deflating.push(await timed(() => zlibSync(bytes)));
    atOwnLevel.push(await timed(() => zlibSync(bytes, { level: ZLIB_LEVEL })));
  }
  const [time, floor] = [median(packing), median(deflating)];
  return [
    {
      measure: `Packing Spell (${megabytes(bytes.length)}) into an MPQ`,
      app: `${ms(time)} (${figure(time / floor)}× the floor; ${figure(time / median(atOwnLevel))}× one call at level ${ZLIB_LEVEL})`,
      floor: ms(floor),
      target: `${TIMES_THE_FLOOR}× deflating alone`,
      verdict: verdictOf(time <= TIMES_THE_FLOOR * floor),
    },
  ];
}
