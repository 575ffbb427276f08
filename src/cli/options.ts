import { parseArgs } from 'node:util';

/** A mistake that the user can mend, shown without a stack trace. */
export class LaunchError extends Error {}

export interface Options {
  readonly port: number | undefined;
  readonly open: boolean;
  readonly definitions: string | undefined;
  readonly help: boolean;
  readonly version: boolean;
}

/** Fixed, as the browser keeps saved work per port. It is the build number of 3.3.5a. */
export const DEFAULT_PORT = 12340;
const MAX_PORT = 65_535;

export const HELP = `Usage: dbc-viewer [--port N] [--no-open] [--definitions DIR]

Serves the viewer for World of Warcraft's client tables to this computer only.

  --port N           The port to use; 0 takes any free one. The default is ${DEFAULT_PORT},
                     or the next free one. The browser keeps saved work per port.
  --no-open          Do not open the browser.
  --definitions DIR  Take the community's table definitions from a copy of WoWDBDefs,
                     or from a folder of .dbd files.
  -h, --help         Show this text.
  -v, --version      Show the version.`;

const FLAGS = {
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  definitions: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;
const FLAG_TYPES = new Map(Object.entries(FLAGS).map(([name, flag]) => [name, flag.type]));

/** Node's own messages for these mistakes give advice that does not apply here. */
function checkFlags(args: string[]): void {
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      throw new LaunchError(
        `Unexpected argument ${token.value}. To open a file, drop it on the viewer's page.`,
      );
    }
    if (token.kind !== 'option') continue;
    const type = FLAG_TYPES.get(token.name);
    if (!type) throw new LaunchError(`Unknown option ${token.rawName}. See dbc-viewer --help.`);
    if (type === 'boolean' && token.value !== undefined)
      throw new LaunchError(`${token.rawName} takes no value.`);
    if (type === 'string' && (!token.value || token.value.startsWith('--'))) {
      throw new LaunchError(`${token.rawName} needs a value. See dbc-viewer --help.`);
    }
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new LaunchError(`--port needs a whole number from 0 to ${MAX_PORT}, not ${text}.`);
}

export function parseOptions(args: string[]): Options {
  checkFlags(args);
  const { values } = parseArgs({ args, options: FLAGS, strict: false });
  return {
    port: typeof values.port === 'string' ? parsePort(values.port) : undefined,
    open: !values['no-open'],
    definitions: typeof values.definitions === 'string' ? values.definitions : undefined,
    help: Boolean(values.help),
    version: Boolean(values.version),
  };
}
