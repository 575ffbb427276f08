import { parseArgs } from 'node:util';
import { SCENARIOS, type Scenario } from './scenarios';

export interface Options {
  readonly scenarios: readonly Scenario[];
  readonly runs: number;
  readonly profile: boolean;
}

const DEFAULT_RUNS = 3;

const USAGE = `Usage: npm run bench -- [--only SCENARIO[,SCENARIO…]] [--runs N] [--profile]

  --only     ${SCENARIOS.map(({ name }) => name).join(', ')}
  --runs     How many runs each median is taken from (default ${DEFAULT_RUNS})
  --profile  Prints where the page and the worker spend their time, in place of the figures`;

function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: 'string', multiple: true },
      runs: { type: 'string', default: String(DEFAULT_RUNS) },
      profile: { type: 'boolean', default: false },
    },
  });
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error(`--runs takes a number from 1, not ${values.runs}.`);
  const chosen = values.only
    ?.flatMap((names) => names.split(','))
    .map((wanted) => {
      const scenario = SCENARIOS.find(({ name }) => name === wanted);
      if (!scenario) throw new Error(`There is no scenario named ${wanted}.`);
      return scenario;
    });
  return { scenarios: chosen ?? SCENARIOS, runs: Number(values.runs), profile: values.profile };
}

/** The options, or a message that says what is wrong with them. */
export function parseOptions(args: string[]): Options | string {
  try {
    return readOptions(args);
  } catch (error) {
    return `${(error as Error).message}\n\n${USAGE}`;
  }
}
