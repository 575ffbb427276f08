import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { hasShared, sharedPath } from '../../../src/testing/shared-folder';
import { median, type Bench } from '../bench';
import { SPELL, SPELL_ROWS } from '../files/shapes';
import { figure, MB, megabytes, ms, verdictOf, type Result } from '../report';
import { PROJECT_ROOT } from '../sites';

const COMMAND = join(PROJECT_ROOT, 'dist-cli/main.js');
// Sampled, as the system's own peak includes that of the process which started this one.
const REPORT_MEMORY = `data:text/javascript,
  let most = 0;
  const sample = () => (most = Math.max(most, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on('exit', () => console.error(sample()));`;
const RUNS = 7;
const TIMES_THE_FLOOR = 4;
/** Room for the garbage that a long export makes between collections. */
const MEMORY_ALLOWANCE = 30 * MB;

function run(args: readonly string[]): { time: number; memory: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { time: performance.now() - start, memory: Number(stderr.trim().split('\n').at(-1)) };
}

/** Whole processes, from start to exit. */
export function command(bench: Bench): Promise<Result[]> {
  const path = hasShared
    ? sharedPath('corpus', '3.3.5-spell', 'Spell.dbc')
    : bench.files.table(SPELL, SPELL_ROWS).path;
  const exporting = (...options: string[]): string[] => [
    COMMAND,
    'export',
    path,
    '--table',
    'Spell',
    ...options,
  ];
  const [floor = NaN, oneRow = NaN] = [
    ['--eval', 'require("node:fs").readFileSync(process.argv[1])', path],
    exporting('--where', '#=100'),
  ].map((args) => median(Array.from({ length: RUNS }, () => run(args).time)));
  const [tenth = NaN, whole = NaN] = [`#<${Math.round(SPELL_ROWS / 10)}`, '#>=0'].map(
    (filter) => run(exporting('--format', 'json', '--where', filter)).memory,
  );
  return Promise.resolve([
    {
      measure: 'Command: export one row of Spell',
      app: `${ms(oneRow)} (${figure(oneRow / floor)}× the floor)`,
      floor: ms(floor),
      target: `${TIMES_THE_FLOOR}× the floor`,
      verdict: verdictOf(oneRow <= TIMES_THE_FLOOR * floor),
    },
    {
      measure: 'Command: most memory, all of Spell as JSON',
      app: megabytes(whole),
      target: `a tenth of the rows (${megabytes(tenth)}) + ${megabytes(MEMORY_ALLOWANCE)}`,
      verdict: verdictOf(whole <= tenth + MEMORY_ALLOWANCE),
    },
  ]);
}
