import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test as base } from '@playwright/test';

const COMMAND = 'dist-cli/main.js';

type Launch = (...args: string[]) => Promise<{ url: string; printed: string }>;

const test = base.extend<{ launch: Launch }>({
  launch: async ({}, use) => {
    const stopper = new AbortController();
    await use(async (...args) => {
      const server = spawn(process.execPath, [COMMAND, '--no-open', ...args]);
      stopper.signal.addEventListener('abort', () => server.kill());
      let printed = '';
      for await (const line of createInterface(server.stdout)) {
        printed += line;
        const url = /running at (\S+)/.exec(line)?.[1];
        if (url) return { url, printed };
      }
      throw new Error(`The command ended without a URL: ${printed}`);
    });
    stopper.abort();
  },
});

function runToEnd(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
}

test('the command gives its help, its version and a reason for refusing', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  expect(runToEnd('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(runToEnd('--help').stdout).toContain('dbc-viewer [--port N] [--no-open] [--definitions DIR]');
  expect(runToEnd('--prot')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('dbc-viewer: Unknown option --prot. See dbc-viewer --help.\n'),
  });
});

test('a second copy takes another port, and says that saved work is per port', async ({ launch, page }) => {
  const first = await launch();
  const second = await launch();
  expect(second.url).not.toBe(first.url);
  expect(second.printed).toContain('saved work per port');
  await page.goto(second.url);
  await expect(page.getByLabel('Open files', { exact: true })).toBeAttached();
});

test('the app is told of a definitions folder only when there is one', async ({ launch, request }) => {
  expect(await (await request.get('definitions.json')).json()).toEqual({ url: null });

  const folder = test.info().outputPath('dbd');
  mkdirSync(folder);
  writeFileSync(join(folder, 'Lantern.dbd'), 'COLUMNS\nint ID\n');
  const { url } = await launch('--port', '0', '--definitions', folder);
  expect(await (await request.get(`${url}definitions.json`)).json()).toEqual({ url: 'wowdbdefs/' });
  expect(await (await request.get(`${url}wowdbdefs/definitions/Lantern.dbd`)).text()).toContain('int ID');
});
