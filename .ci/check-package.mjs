// Installs the package outside the checkout, both ways that users do, and opens a file in each copy.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { chromiumLaunchOptions } from '../src/cli/scripts/browsers.mjs';
import { projectRoot } from '../src/cli/scripts/run.mjs';

/**
 * @param {string} cwd
 * @param {string[]} args
 */
function npm(cwd, ...args) {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: 'inherit' });
}

/**
 * Commits the working tree to a new repository, so that what is installed is what was tested.
 * @param {string} repository
 */
function snapshotUrl(repository) {
  execFileSync('git', ['init', '--quiet', '--bare', repository]);
  const settings = ['user.name=check', 'user.email=check@localhost', 'commit.gpgsign=false'];
  const git = [
    `--git-dir=${repository}`,
    `--work-tree=${projectRoot}`,
    ...settings.flatMap((setting) => ['-c', setting]),
  ];
  execFileSync('git', [...git, 'add', '--all'], { cwd: projectRoot });
  execFileSync('git', [...git, 'commit', '--quiet', '--message=Snapshot'], { cwd: projectRoot });
  return `git+${pathToFileURL(repository).href}`;
}

/** A WDBC file of two records with two fields, and an empty string block. */
function smallTable() {
  const header = [2, 2, 8, 1];
  const records = [1, 424_242, 2, 7];
  return Buffer.concat([
    Buffer.from('WDBC'),
    Buffer.from(Uint32Array.of(...header, ...records).buffer),
    Buffer.of(0),
  ]);
}

/** @param {import('node:stream').Readable} output */
async function printedUrl(output) {
  for await (const line of createInterface(output)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('dbc-viewer ended without printing its URL.');
}

/** @param {string} url */
async function openTable(url) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const file = { name: 'PackageCheck.dbc', mimeType: 'application/octet-stream', buffer: smallTable() };
    await page.getByLabel('Open files', { exact: true }).setInputFiles(file);
    await expect(page.getByRole('grid', { name: 'PackageCheck' })).toContainText('424242', {
      timeout: 60_000,
    });
  } finally {
    await browser.close();
  }
}

/**
 * @param {string} command
 * @param {string} cwd
 */
function checkSubcommands(command, cwd) {
  /** @param {string} line */
  const run = (line) => spawnSync(command, line.split(' '), { cwd, encoding: 'utf8' });
  writeFileSync(join(cwd, 'BankBagSlotPrices.dbc'), smallTable());
  run('set BankBagSlotPrices.dbc --table BankBagSlotPrices --where ID=2 --set Cost=8 --out edited');
  writeFileSync(join(cwd, 'changes.json'), run('diff BankBagSlotPrices.dbc edited --format changes').stdout);
  run('apply changes.json --to BankBagSlotPrices.dbc --out server');
  run('pack server --out patch-4.MPQ');
  expect(run('list patch-4.MPQ').stdout).toContain('BankBagSlotPrices');
  expect(run('check patch-4.MPQ').status).toBe(0);
  expect(run('text patch-4.MPQ').stdout).toBe('ID=1 Cost=424242\nID=2 Cost=8\n');
  expect(run('export patch-4.MPQ --table BankBagSlotPrices').stdout).toContain('2,8');
}

/**
 * @param {string} folder
 * @param {string} source What is given to `npm install`.
 */
async function checkInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  const modules = join(folder, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['dbc-viewer']);

  const command = join(modules, '.bin', 'dbc-viewer');
  checkSubcommands(command, folder);
  const server = spawn(command, ['--no-open', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await openTable(await printedUrl(server.stdout));
  } finally {
    server.kill();
  }
  console.log(`Installed from ${source}, dbc-viewer builds a patch and opens a file.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'dbc-viewer-package-'));
try {
  npm(projectRoot, 'pack', '--pack-destination', scratch);
  const [tarball = ''] = readdirSync(scratch);
  await checkInstall(join(scratch, 'from-pack'), join(scratch, tarball));
  await checkInstall(join(scratch, 'from-git'), snapshotUrl(join(scratch, 'snapshot.git')));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
