import { Command, Option } from 'commander';
import { version } from '../../package.json';
import type { ServeOptions } from './serve';
import { addSubcommands } from './subcommands';
import { UsageError } from './usage-error';

/** Fixed, as the browser keeps saved work per port. It is the build number of 3.3.5a. */
const DEFAULT_PORT = 12340;
const MAX_PORT = 65_535;
const SEE_HELP = 'See dbc-viewer --help.';
const EXAMPLES = `
Examples:
  dbc-viewer
  dbc-viewer export dbc/ --table Spell --where ID=133 --format json
  dbc-viewer diff stock/ patch-4.MPQ
  dbc-viewer export --help

Results go to stdout and messages to stderr. A command exits with 0, with 1 for a
finding (differences, faults, conflicts), or with 2 for trouble.`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UsageError(`--port needs a whole number from 0 to ${MAX_PORT}, not ${text}.`);
}

/** Commander would take a following option for the folder. */
function parseFolder(text: string): string {
  if (text === '' || text.startsWith('--')) throw new UsageError(`--definitions needs a value. ${SEE_HELP}`);
  return text;
}

/** Scripts may match these messages, so they are worded here and not by the library. */
function reword(message: string): string {
  return message
    .replace(/^error: /, '')
    .trim()
    .replace(/^unknown option '(--no-open)=.*/s, '$1 takes no value.')
    .replace(/^unknown option '(.*?)'.*/s, `Unknown option $1. ${SEE_HELP}`)
    .replace(/^option '(\S+) .*' argument missing/, `$1 needs a value. ${SEE_HELP}`)
    .replace(
      /^(?:required option '(\S+) .*|missing required argument '(.*)')/,
      `$1$2 is needed. ${SEE_HELP}`,
    );
}

export function createProgram(serve: (options: ServeOptions, defaultPort: number) => unknown): Command {
  const program = new Command('dbc-viewer')
    .usage('[--port N] [--no-open] [--definitions DIR]\n       dbc-viewer COMMAND [OPTIONS] PATH...')
    .description(
      "Serves the viewer for World of Warcraft's client tables to this computer only, or with a command works on them here.",
    )
    .option(
      '--port <N>',
      `The port to use; 0 takes any free one. The default is ${DEFAULT_PORT}, or the next free one. The browser keeps saved work per port.`,
      parsePort,
    )
    .option('--no-open', 'Do not open the browser.')
    .option(
      '--definitions <DIR>',
      "Take the community's table definitions from a copy of WoWDBDefs, or from a folder of .dbd files.",
      parseFolder,
    )
    .helpOption('-h, --help', 'Show this text.')
    .version(version, '-v, --version', 'Show the version.')
    .addOption(new Option('--build <VERSION>').hideHelp())
    .helpCommand(true)
    .addHelpText('after', EXAMPLES)
    .enablePositionalOptions()
    .allowExcessArguments()
    .configureOutput({
      outputError(message) {
        throw new UsageError(reword(message));
      },
    })
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) {
        throw new UsageError(
          `Unexpected argument ${stray}. To open a file, drop it on the viewer's page. For the commands, see dbc-viewer --help.`,
        );
      }
      await serve(options, DEFAULT_PORT);
    });
  addSubcommands(program);
  return program;
}
