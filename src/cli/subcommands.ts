import { Option, type Command } from 'commander';
import type { ExportOptions } from './commands/read';
import { UsageError } from './usage-error';

const FORMATS: Readonly<Record<string, ExportOptions['format']>> = {
  csv: 'csv',
  json: 'json',
  wowtools: 'csv-wowtools',
  wdbx: 'csv-wdbx',
  'wdbx-comma': 'csv-wdbx-comma',
  mysql: 'sql-mysql',
  sqlite: 'sql-sqlite',
  azerothcore: 'sql-azerothcore',
  dbc: 'dbc',
};

const PATHS = 'A table, a folder, a zip, an MPQ or a client. Later ones lie on top.';
const TABLE = ['--table <T>', 'The name of the table.'] as const;
const WHERE = ['--where <FILTER>', 'Only the rows that this filter matches, as in the app.'] as const;
const OUT_FOLDER = ['--out <DIR>', 'The folder to write to. It is made if need be.'] as const;

function formatOption<Format>(formats: Readonly<Record<string, Format>>): Option {
  const names = Object.keys(formats);
  const parse = (text: string): Format => {
    const format = Object.entries(formats).find(([name]) => name === text.toLowerCase())?.[1];
    if (format === undefined) throw new UsageError(`--format takes ${names.join(', ')}; not ${text}.`);
    return format;
  };
  return new Option('--format <F>', `One of ${names.join(', ')}.`)
    .argParser(parse)
    .default(Object.values(formats)[0], names[0]);
}

/** Each one's code loads when it runs. */
export function addSubcommands(program: Command): void {
  function subcommand(name: string, description: string, ...examples: string[]): Command {
    return program
      .command(name)
      .description(description)
      .allowExcessArguments(false)
      .option(
        '--build <VERSION>',
        'Read the tables as this build, such as 3.3.5a, in place of the detected one.',
      )
      .option(
        '--definitions <DIR>',
        'Take further definitions from a copy of WoWDBDefs, or a folder of .dbd files.',
      )
      .addHelpText(
        'after',
        `\nExamples:\n${examples.map((line) => `  dbc-viewer ${name} ${line}`).join('\n')}`,
      )
      .hook('preAction', (command) => {
        // These two may also stand before the subcommand's name.
        for (const key of ['build', 'definitions']) {
          command.setOptionValue(key, command.getOptionValue(key) ?? program.getOptionValue(key));
        }
      });
  }

  subcommand('list', 'The tables, with rows, build and source.', 'dbc/', 'WoW/Data --json')
    .argument('<PATH...>', PATHS)
    .option('--json', 'As JSON.')
    .action(async (paths, options) => (await import('./commands/read')).list(paths, options));

  subcommand(
    'export',
    "A table's rows, as the app's Export gives them.",
    "dbc/ --table Spell --where 'Name:fireball' --sort=-SpellLevel",
    'patch-4.MPQ --table Faction --format azerothcore --out faction.sql',
  )
    .argument('<PATH...>', PATHS)
    .requiredOption(...TABLE)
    .option(...WHERE)
    .option('--sort <S>', 'Columns with commas between them. A - before one sorts it downward.')
    .addOption(formatOption(FORMATS))
    .option('--out <FILE>', 'Write to this file in place of stdout.')
    .action(async (paths, options) => (await import('./commands/read')).exportRows(paths, options));

  subcommand(
    'diff',
    'What differs, for people or as a change file. Exits with 1 if anything does.',
    'stock/ patch-4.MPQ',
    'stock/ mod/ --format changes > changes.json',
  )
    .argument('<OLD>', 'A table, a folder, a zip, an MPQ or a client.')
    .argument('<NEW>', 'The same. It may hold only the tables that a mod changes.')
    .addOption(formatOption({ text: 'text', changes: 'changes' }))
    .action(async (before, after, options) => (await import('./commands/diff')).diff(before, after, options));

  subcommand('check', 'Problems. Exits with 1 if there is a fault.', 'dbc/', 'stock/ mod/ --baseline stock/')
    .argument('<PATH...>', PATHS)
    .option('--baseline <PATH>', 'Faults that these tables have too do not count.')
    .option('--json', 'As JSON.')
    .action(async (paths, options) => (await import('./commands/check')).check(paths, options));

  subcommand(
    'set',
    'Changes cells, and writes the changed table.',
    "dbc/ --table AreaTable --where 'ContinentID=0,1' --set 'Flags|=Flying' --out mod/",
  )
    .argument('<PATH...>', PATHS)
    .requiredOption(...TABLE)
    .option(...WHERE)
    .requiredOption('--set <ASSIGNMENT...>', 'Such as Cost=0, Cost*=1.5, Name="Old Keep" or Flags|=0x400.')
    .requiredOption(...OUT_FOLDER)
    .action(async (paths, options) => (await import('./commands/write')).set(paths, options));

  subcommand(
    'apply',
    'Applies change files, CSV, JSON or _dbc SQL in order, and writes the changed tables. On a conflict, nothing.',
    'changes/*.json --to stock/ --out mod/',
    'Spell.csv spell_dbc.sql --to WoW/Data --out mod/',
  )
    .argument('<FILE...>', 'A CSV or JSON file is for the table that it is named as.')
    .requiredOption('--to <PATH>', 'The tables to start from: a table, a folder, a zip, an MPQ or a client.')
    .requiredOption(...OUT_FOLDER)
    .action(async (files, options) => (await import('./commands/apply')).apply(files, options));

  subcommand('pack', 'A patch archive of these tables.', 'mod/ --out patch-4.MPQ')
    .argument('<PATH...>', PATHS)
    .requiredOption('--out <FILE.MPQ>', 'The archive to write.')
    .action(async (paths, options) => (await import('./commands/write')).pack(paths, options));

  subcommand('text', "One line a row, for git's textconv.", 'Faction.dbc')
    .argument('<FILE>', 'A table, or an archive of tables.')
    .action(async (file, options) => (await import('./commands/read')).printText(file, options));
}
