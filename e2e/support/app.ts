import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { hasShared, sharedPath } from '../../src/testing/shared-folder';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const OTHER_HOST = /^https?:\/\/(?!(127\.0\.0\.1|localhost)[:/])/;

export const CORE_TABLES = ['FactionTemplate', 'Faction', 'FactionGroup', 'AnimationData'];

/** The app, by the names that a user or a screen reader knows its parts by. */
export class App {
  readonly page: Page;
  readonly tables: Locator;
  readonly grid: Locator;
  readonly filter: Locator;
  readonly status: Locator;
  readonly record: Locator;
  readonly selectedRow: Locator;

  constructor(page: Page) {
    this.page = page;
    this.tables = page.getByRole('navigation', { name: 'Tables' });
    this.grid = page.getByRole('grid');
    this.filter = page.getByRole('combobox', { name: 'Filter', exact: true });
    this.status = page.getByRole('status');
    this.record = page.getByRole('region', { name: 'Record' });
    this.selectedRow = this.grid.getByRole('row', { selected: true });
  }

  /** Goes to a view within the open page, as a pasted link would. */
  async go(hash: string) {
    await this.page.evaluate((target) => location.assign(target), hash);
  }

  async openSample() {
    await this.page.getByRole('button', { name: 'Try sample data' }).click();
    await expect(this.tables).toBeVisible();
  }

  /** Paths on disk, or bytes from one of the writers. */
  async pick(files: readonly string[] | readonly NamedBytes[], input = 'Open files') {
    const payloads = files.flatMap((file) =>
      typeof file === 'string'
        ? []
        : { name: file.name, mimeType: 'application/octet-stream', buffer: Buffer.from(file.bytes) },
    );
    const paths = files.filter((file) => typeof file === 'string');
    await this.page.getByLabel(input, { exact: true }).setInputFiles(payloads.length > 0 ? payloads : paths);
  }

  async openFolder(path: string) {
    await this.page.getByLabel('Open folder', { exact: true }).setInputFiles(path);
    await expect(this.tables).toBeVisible();
  }

  /** A folder of the corpus: all of it, or the tables named. */
  async openCorpus(set: string, tables?: readonly string[]) {
    if (!tables) return this.openFolder(sharedPath('corpus', set));
    await this.pick(corpusFiles(set, tables));
    await expect(this.tables).toBeVisible();
  }

  async showTable(name: string, query = '') {
    await this.go(`#/table/${name}${query && `?${query}`}`);
    await expect(this.page.getByRole('grid', { name, exact: true })).toHaveAttribute('aria-busy', 'false');
  }

  /** By position in the view, from 0. */
  row(position: number) {
    return this.grid.locator(`[aria-rowindex="${position + 2}"]`);
  }

  header(column: string) {
    return this.grid.getByRole('columnheader', { name: column, exact: true });
  }

  async cell(row: Locator, column: string) {
    return row.locator(`[aria-colindex="${await this.header(column).getAttribute('aria-colindex')}"]`);
  }

  async openColumnMenu(column: string) {
    await this.header(column).getByRole('button').click();
    return this.page.getByRole('dialog', { name: `${column} column` });
  }

  /** Chooses from a menu button and gives the file that it downloads. */
  async download(item: string, button = 'Export') {
    await this.page.getByRole('button', { name: button, exact: true }).click();
    const arrival = this.page.waitForEvent('download');
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
    return readFileSync(await (await arrival).path());
  }
}

/** Writes a file into the test's own folder. Large ones open much sooner from there than as bytes. */
export function onDisk({ name, bytes }: NamedBytes) {
  const path = base.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

export function corpusFiles(set: string, tables: readonly string[]) {
  const wanted = tables.map((name) => name.toLowerCase());
  return readdirSync(sharedPath('corpus', set))
    .filter((file) => wanted.includes(file.replace(/\.\w+$/, '').toLowerCase()))
    .map((file) => sharedPath('corpus', set, file));
}

/** Every test fails on an uncaught error or a request that leaves the origin. `app` starts on the empty page. */
export const test = base.extend<{ app: App }>({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    // A test that expects such a request adds a route of its own, which comes first.
    await context.route(OTHER_HOST, (route) => {
      faults.push(`A request left the origin: ${route.request().url()}`);
      return route.abort();
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: async ({ page }, use) => {
    await page.goto('./');
    await use(new App(page));
  },
});

/** Call it first in a test, or a group, that reads real game files. */
export function needsRealFiles() {
  test.skip(!hasShared, 'DBC_SHARED is not set.');
}

export { expect, sharedPath };
