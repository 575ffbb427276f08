import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';

export interface MariaDb {
  /** Runs a script through the command-line client in a new, empty database, and gives the rows it selects. */
  run(script: string): string[][];
  stop(): Promise<void>;
}

const isRequired: boolean = process.env['DBC_REQUIRE_DATABASES'] === '1';
// Debian keeps the server in a folder that is not on a user's PATH.
const FOLDERS: readonly string[] = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin'];
const MAX_OUTPUT_BYTES: number = 2 ** 30;
const CLIENT_ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', '\\': '\\' };

function findProgram(name: string): string | undefined {
  return FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function programPath(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`DBC_REQUIRE_DATABASES is set, but ${name} is not installed.`);
  return path;
}

export const testsSqlite: boolean = isRequired || findProgram('sqlite3') !== undefined;
export const testsMariaDb: boolean =
  isRequired || ['mariadb', 'mariadbd', 'mariadb-install-db'].every((name) => findProgram(name));

function runProgram(name: string, args: readonly string[], input = ''): string {
  const result = spawnSync(programPath(name), args, { input, encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES });
  if (result.status !== 0)
    throw new Error(`${name} failed: ${result.stderr.slice(-1000) || result.error?.message}`);
  return result.stdout;
}

/** Runs a script in an empty database, stopping at the first error, and gives the rows of its one SELECT. */
export function runSqlite(script: string): Record<string, unknown>[] {
  const output = runProgram('sqlite3', ['-bail', '-json', ':memory:'], script);
  return JSON.parse(output || '[]') as Record<string, unknown>[];
}

function parseBatchOutput(output: string): string[][] {
  const unescaped = (cell: string): string =>
    cell.replace(/\\(.)/g, (all, code: string) => CLIENT_ESCAPES[code] ?? all);
  const lines = output.split('\n').slice(0, -1);
  return lines.map((line) => (line.includes('\\') ? line.split('\t').map(unescaped) : line.split('\t')));
}

/** A private server in strict mode, reached by a socket in its own temporary folder. */
export async function startMariaDb(): Promise<MariaDb> {
  const folder = mkdtempSync(join(tmpdir(), 'dbc-mariadb-'));
  const socket = `--socket=${join(folder, 'socket')}`;
  const settings = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    `--user=${userInfo().username}`,
    '--innodb-log-file-size=16M',
    // Nothing here needs to survive a crash, and waiting for the disk is most of the time of a small script.
    '--innodb-flush-log-at-trx-commit=0',
    '--innodb-doublewrite=0',
    '--innodb-file-per-table=0',
    '--innodb-stats-persistent=0',
    '--debug-no-sync',
  ];
  runProgram('mariadb-install-db', [
    ...settings,
    '--skip-test-db',
    '--auth-root-authentication-method=normal',
  ]);
  const serverArgs = [
    ...settings,
    socket,
    '--skip-networking',
    '--sql-mode=STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION',
  ];
  const server = spawn(programPath('mariadbd'), serverArgs, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit').then(() => rmSync(folder, { recursive: true, force: true }));

  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (bytes: Buffer) => {
      log += bytes.toString();
      if (log.includes('ready for connections')) resolve();
    });
    server.on('exit', () => reject(new Error(`mariadbd stopped:\n${log}`)));
  });

  // Latin-1, so that a script which does not set its own character set fails.
  const clientArgs = [
    '--no-defaults',
    socket,
    '--user=root',
    '--batch',
    '--skip-column-names',
    '--default-character-set=latin1',
  ];
  const fresh = 'DROP DATABASE IF EXISTS world; CREATE DATABASE world; USE world;\n';
  return {
    run: (script) => parseBatchOutput(runProgram('mariadb', clientArgs, fresh + script)),
    async stop() {
      server.kill();
      await exited;
    },
  };
}
