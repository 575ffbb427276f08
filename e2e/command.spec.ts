import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { sampleFiles } from '../src/workspace/sample/sample-files';
import { expect, test as base } from './support/app';
import { factionGroup, LANTERN_DBD, lanterns } from './support/fixtures';

interface Shell {
  /** Runs bash lines in a folder that has the sample's tables in `stock/`, stopping at the first that fails. */
  (script: string): { status: number | null; stdout: string; stderr: string };
  path(name: string): string;
  write(name: string, content: string | Uint8Array): void;
}

const GIT = 'git init -q; git config user.name test; git config user.email test@localhost';
const RENAME = `dbc-viewer set stock --table Faction --where ID=1 --set 'Name="Old Keep"'`;

const test = base.extend<{ sh: Shell }>({
  sh: async ({}, use, info) => {
    const path = (name: string) => info.outputPath('work', name);
    function write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content, { mode: 0o755 });
    }
    for (const { name, bytes } of sampleFiles()) if (name.endsWith('.dbc')) write(`stock/${name}`, bytes);
    write('bin/dbc-viewer', `#!/bin/sh\nexec "${process.execPath}" "${resolve('dist-cli/main.js')}" "$@"\n`);
    const env = {
      ...process.env,
      PATH: path('bin') + delimiter + process.env['PATH'],
      GIT_CONFIG_GLOBAL: '/dev/null',
    };
    const run = (script: string) =>
      spawnSync('bash', ['-ec', script], { cwd: path(''), env, encoding: 'utf8' });
    await use(Object.assign(run, { path, write }));
  },
});
test.skip(process.platform === 'win32', 'These are written for bash.');

/** The shell lines under a heading of the manual. */
function recipe(heading: string) {
  const [, section = ''] = readFileSync('docs/command.md', 'utf8').split(`## ${heading}\n`);
  return /```sh\n(.*?)```/s.exec(section)?.[1] ?? 'false';
}

test('the command exports what the app does, byte for byte', async ({ app, sh }) => {
  await app.openFolder(sh.path('stock'));
  await app.showTable('Faction', 'q=ReputationIndex>=0&sort=-Name');
  const forms = {
    csv: 'CSV',
    json: 'JSON',
    wowtools: 'CSV for wow.tools',
    wdbx: 'CSV for WDBX Editor',
    mysql: 'SQL for MySQL',
    sqlite: 'SQL for SQLite',
    azerothcore: 'SQL for AzerothCore',
    dbc: 'DBC file',
  };
  for (const [format, item] of Object.entries(forms)) {
    const command = `dbc-viewer export stock --table faction --where 'ReputationIndex>=0' --sort -Name`;
    expect(sh(`${command} --format ${format} > ${format}`).status).toBe(0);
    expect(readFileSync(sh.path(format)).equals(await app.download(item)), format).toBe(true);
  }
});

test('later paths lie on top, whatever their kind', ({ sh }) => {
  expect(
    sh(`${RENAME} --out mod; dbc-viewer pack mod --out z.MPQ; dbc-viewer pack stock --out a.MPQ`).status,
  ).toBe(0);
  const sourceOf = (paths: string) =>
    (JSON.parse(sh(`dbc-viewer list ${paths} --json`).stdout) as { name: string; source: string }[]).find(
      ({ name }) => name === 'Faction',
    )?.source;
  expect(sourceOf('stock z.MPQ')).toBe('z.MPQ/DBFilesClient/Faction.dbc');
  expect(sourceOf('z.MPQ a.MPQ')).toBe('a.MPQ/DBFilesClient/Faction.dbc');
  expect(sourceOf('a.MPQ mod stock')).toBe('stock/Faction.dbc');

  expect(sh('dbc-viewer diff stock a.MPQ')).toMatchObject({ status: 0, stdout: '' });
  const renamed = sh('cp mod/Faction.dbc new.dbc; dbc-viewer diff stock/Faction.dbc new.dbc');
  expect(renamed.status).toBe(1);
  expect(renamed.stdout).toMatch(
    /^Faction: 1 changed\n~ ID=1 "Old Keep"\n {4}Name_lang\w*: ".+" -> "Old Keep"\n$/,
  );
});

test('--definitions and --build decide how tables are read', ({ sh }) => {
  sh.write('Lantern.dbc', lanterns().bytes);
  sh.write('defs/Lantern.dbd', LANTERN_DBD);
  const line = 'ID=1 Oil=3000 Radius=0.1 Title="Paper lantern"\n';
  expect(sh('dbc-viewer text Lantern.dbc --definitions defs').stdout).toContain(line);
  expect(sh('dbc-viewer --definitions defs text Lantern.dbc').stdout).toContain(line);
  expect(sh('dbc-viewer list stock/FactionTemplate.dbc --build 1.12').stdout).toMatch(
    /FactionTemplate +\d+ +1\.12\.1 /,
  );
  expect(sh('dbc-viewer list stock --build wrath')).toMatchObject({ status: 2, stdout: '' });
});

test('a mistake is named, writes nothing and exits with 2', ({ sh }) => {
  sh.write('broken/Faction.dbc', 'not a table at all');
  const before = readFileSync(sh.path('stock/Faction.dbc'));
  const mistakes = {
    'export stock --table Faction --where "ID=1 Nme:x" --out out':
      'Did you mean Name_lang?\n  ID=1 Nme:x\n       ^^^\n',
    'export stock --table Faction --sort Nme --out out': 'no column named Nme',
    'export stock --table Facton': 'There is no table Facton. Did you mean Faction?',
    'export stock broken --table Faction': 'broken/Faction.dbc: ',
    'export missing --table Faction': 'missing cannot be read: no such file or directory.',
    'export stock': '--table is needed.',
    'set stock --table Faction --set ID=1.5 --out out': 'holds whole numbers',
    'set stock --table Faction --set ReputationIndex=-1 --out stock/../stock': 'is one of the inputs',
    'pack stock --out stock/Faction.dbc/x.MPQ': 'cannot be written: not a directory.',
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const result = sh(`dbc-viewer ${line}`);
    expect(result, line).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toContain('    at ');
  }
  expect(existsSync(sh.path('out'))).toBe(false);
  expect(readFileSync(sh.path('stock/Faction.dbc'))).toEqual(before);
});

test('a closed pipe ends it quietly, and text cannot steer a terminal', ({ sh }) => {
  const names = Array.from({ length: 20_000 }, (_, row) => [`Group\u001B[2J\u009B\n${row}`]);
  sh.write('a1B2c3_FactionGroup.dbc', factionGroup(names).bytes);
  expect(sh('set -o pipefail; dbc-viewer text a1B2c3_FactionGroup.dbc | head -n 1')).toMatchObject({
    status: 0,
    stdout: 'ID=1 InternalName="Group0" Name_lang_enUS="Group\\u001b[2J\\u009b\\n0"\n',
    stderr: '',
  });
});

test('the manual: git diff shows the changed row', ({ sh }) => {
  sh(`${GIT}; git add stock; git commit -qm Stock; ${RENAME} --out mod; cp mod/* stock`);
  const changed = sh(recipe('Reviewing tables in git')).stdout.match(/^[+-]ID=.*/gm);
  expect(changed).toEqual([expect.stringMatching(/^-ID=1 /), expect.stringMatching(/^\+ID=1 .*"Old Keep"/)]);
});

test('the manual: CI fails on the faults that a commit introduces, and on no others', ({ sh }) => {
  const commit = (change: string) =>
    sh(
      `dbc-viewer set dbc --table Faction --where ID=1 --set ${change} --out mod; cp mod/* dbc; git commit -qam Change`,
    );
  sh(`${GIT}; cp -r stock dbc; git add dbc; git commit -qm Stock`);
  commit('ReputationIndex=200');
  expect(sh(recipe('Failing CI on new faults'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('fault (introduced): Faction: ReputationIndex is above 127'),
  });
  commit('Description=Other');
  expect(sh(recipe('Failing CI on new faults'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('fault (inherited)'),
  });
});

test('the manual: change files build a patch and a server folder', ({ sh }) => {
  const record = (name: string, set: string) =>
    sh(
      `mkdir -p changes; ${set} --out ${name}; dbc-viewer diff stock ${name} --format changes > changes/${name}.json`,
    );
  expect(record('1', RENAME).status).toBe(1);
  record('2', 'dbc-viewer set stock --table Faction --where ID=1 --set ReputationIndex=99');
  expect(sh(recipe('A mod as change files')).status).toBe(0);
  expect(readdirSync(sh.path('build/server/dbc'))).toEqual(['Faction.dbc']);
  expect(sh('dbc-viewer text build/client/Data/patch-4.MPQ').stdout).toMatch(
    /^ID=1 ReputationIndex=99 .*"Old Keep"/m,
  );

  record('3', RENAME.replace('Old', 'New'));
  expect(sh(recipe('A mod as change files'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"New Keep"'),
  });
  expect(existsSync(sh.path('build'))).toBe(false);
});

test('apply takes back each form that export writes', ({ sh }) => {
  sh(`${RENAME} --out mod`);
  for (const [format, file] of [
    ['csv', 'Faction.csv'],
    ['json', 'Faction.json'],
    ['azerothcore', 'rows.sql'],
  ] as const) {
    const exported = `dbc-viewer export mod --table Faction --format ${format} --out ${file}`;
    expect(sh(`${exported}; dbc-viewer apply ${file} --to stock --out ${format}`), format).toMatchObject({
      status: 0,
    });
    expect(readFileSync(sh.path(join(format, 'Faction.dbc')))).toEqual(
      readFileSync(sh.path('mod/Faction.dbc')),
    );
  }
});
