import { countOf } from '../../common/wording';
import { findProblems } from '../../workspace/problems/find-problems';
import type { Level } from '../../common/problem';
import type { Problem } from '../../workspace/problems/problem';
import { OpenPaths, type ReadingOptions } from '../open-paths';
import { coloured, printable, printJson, printLines, say, type Colour } from '../terminal';
import { FINDING, UsageError } from '../usage-error';

interface CheckOptions extends ReadingOptions {
  readonly baseline?: string;
  readonly json?: boolean;
}

const LEVELS: readonly Level[] = ['fault', 'doubt', 'quirk'];
const COLOURS: Readonly<Partial<Record<Level, Colour>>> = { fault: 'red', doubt: 'yellow' };

function lineOf({ level, origin, subject, message }: Problem): string {
  return `${coloured(COLOURS[level], level)}${origin ? ` (${origin})` : ''}: ${printable(`${subject}: ${message}`)}`;
}

/** A fault that the baseline has too is listed, and fails nothing. */
export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const open = await OpenPaths.open(paths, options, options.baseline);
  const { main, baseline, definitions } = open.summary;
  if (options.baseline !== undefined && baseline.tables.length === 0) {
    throw new UsageError(`No tables were found in the baseline, ${options.baseline}.`);
  }
  const found = await findProblems(open.session, definitions.notices, open.task);
  const problems = LEVELS.flatMap((level) => found.problems.filter((problem) => problem.level === level));
  if (main.tables.length + problems.length === 0) open.requireReadable();
  if (problems.some(({ level, origin }) => level === 'fault' && origin !== 'inherited'))
    process.exitCode = FINDING;
  if (options.json) return printJson(problems);

  await printLines(problems.filter(({ level }) => level !== 'quirk').map(lineOf));
  const [faults, doubts, quirks] = LEVELS.map((level) =>
    countOf(problems.filter((problem) => problem.level === level).length, level),
  );
  say(
    `${faults} and ${doubts} in ${countOf(found.total, 'table')}. --json also lists ${quirks} like those of stock files.`,
  );
  if (found.closedTargets.length > 0) {
    say(`Keys into ${countOf(found.closedTargets.length, 'table')} that no PATH holds were not checked.`);
  }
}
