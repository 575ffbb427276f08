import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seedPatch, seedTable } from '../src/testing/archives/seed-archives';
import { saveSparseFile } from '../src/testing/archives/sparse-file';
import { writeMpq, writeSparseMpq } from '../src/testing/archives/write-mpq';
import { writeZip } from '../src/testing/archives/write-zip';
import { expect, needsRealFiles, sharedPath, test, type App } from './support/app';
import { lanterns, sampleFile } from './support/fixtures';

const FACTION = { path: 'DBFilesClient/Faction.dbc', bytes: sampleFile('Faction').bytes };

/** From the Files view. */
async function expectSaved({ page }: App, table: string, bytes: Uint8Array) {
  const arrival = page.waitForEvent('download');
  await page.getByRole('button', { name: `Save ${table}`, exact: true }).click();
  expect(readFileSync(await (await arrival).path()).equals(bytes), table).toBe(true);
}

test('a Data folder loads in the client’s order, under loose files, and shadowed copies open and compare', async ({
  app,
  page,
}, testInfo) => {
  const data = testInfo.outputPath('Data');
  for (const [path, bytes] of Object.entries({
    'patch-4.MPQ': seedPatch({ 'Camp.dbc': 4, 'Well.dbc': 'deleted' }),
    'enUS/patch-enUS-Z.MPQ': seedPatch({ 'Camp.dbc': 3 }),
    'enUS/locale-enUS.MPQ': seedPatch({ 'Camp.dbc': 2, 'Well.dbc': 2 }),
  })) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), bytes);
  }
  await app.openFolder(data);
  await expect(app.status).toHaveText('4 rows');
  const copy = page.getByLabel('Copy', { exact: true });
  await expect(copy.getByRole('option')).toHaveText([
    'patch-4.MPQ',
    'enUS/patch-enUS-Z.MPQ (shadowed)',
    'enUS/locale-enUS.MPQ (shadowed)',
  ]);
  await copy.selectOption({ index: 2 });
  await expect(app.status).toHaveText('2 rows');
  await expect(page.getByText('This copy is shadowed by patch-4.MPQ')).toBeVisible();
  await page.getByRole('button', { name: 'Back to the winner' }).click();
  await expect(app.status).toHaveText('4 rows');

  await app.go('#/table/Well');
  await expect(page.getByRole('heading', { name: 'Well was deleted by a patch' })).toBeVisible();

  await app.go('#/files');
  await page.getByRole('button', { name: 'Compare with the client before it' }).first().click();
  await expect(app.status).toHaveText('1 table changed, 1 removed');

  await app.go('#/files');
  await page.getByRole('button', { name: 'Lower Data/patch-4.MPQ' }).click();
  await expect(app.tables.getByRole('link', { name: 'Camp' })).toHaveText(/3$/);
  await app.pick([{ name: 'Camp.dbc', bytes: seedTable(9) }]);
  await expect(app.tables.getByRole('link', { name: 'Camp' })).toHaveText(/9$/);
  await page.getByRole('button', { name: 'enUS/locale-enUS.MPQ', exact: true }).first().click();
  await expect(app.status).toHaveText('2 rows');
});

test('a zip, and an encrypted MPQ with no listfile, give their tables byte for byte', async ({
  app,
  page,
}) => {
  const hidden = writeMpq([{ ...FACTION, method: 'bzip2', encryption: 'adjusted key' }], { listfile: false });
  await app.pick([
    { name: 'mod.zip', bytes: writeZip([{ path: 'dbc/Lantern.dbc', bytes: lanterns().bytes }]) },
    { name: 'patch-X.MPQ', bytes: hidden },
  ]);
  await expect(page.getByText(/patch-X\.MPQ: .*no list of its files.*found all its files/)).toBeVisible();
  await app.showTable('Lantern');
  await expect(page.getByText('From mod.zip')).toBeVisible();
  await app.go('#/files');
  await expectSaved(app, 'Lantern', lanterns().bytes);
  await expectSaved(app, 'Faction', FACTION.bytes);
});

test('a member that cannot be read costs that member only, and is named', async ({ app, page }) => {
  const member = (name: string) => ({ path: `DBFilesClient/${name}.dbc`, bytes: seedTable(2000) });
  const faulty = writeMpq([
    member('Sound'),
    { ...member('Huffman'), method: () => Uint8Array.of(0x01, 1, 2, 3) },
    { ...member('Swollen'), singleUnit: true, declaredSize: 9000 },
    { ...member('Torn'), declaredSize: 16_025 },
  ]);
  await app.pick([
    { name: 'patch-4.MPQ', bytes: faulty },
    { name: 'patch.MPQ', bytes: seedPatch({ 'Huffman.dbc': 2 }) },
  ]);
  await expect(
    page.getByRole('alert').filter({ hasText: 'patch-4.MPQ/DBFilesClient/Huffman.dbc' }),
  ).toBeVisible();
  await app.showTable('Huffman');
  await expect(page.getByText(/Another copy could not be read.*patch-4\.MPQ/)).toBeVisible();
  for (const table of ['Swollen', 'Torn']) {
    await app.go(`#/table/${table}`);
    await expect(
      page.getByRole('alert').filter({ hasText: `patch-4.MPQ/DBFilesClient/${table}.dbc` }),
    ).toBeVisible();
  }
  await app.showTable('Sound');
  await expect(app.status).toHaveText('2,000 rows');
});

/** Runs in the page and in the worker: adds up the size of every blob that is read, by any method. */
function countBlobReads() {
  globalThis.bytesRead = 0;
  for (const method of ['arrayBuffer', 'bytes', 'stream', 'text']) {
    const read = Blob.prototype[method];
    Blob.prototype[method] = function () {
      globalThis.bytesRead += this.size;
      return read.call(this);
    };
  }
}

test('an archive over 4 GiB opens while reading under 20 MB', async ({ app, page }, testInfo) => {
  const path = testInfo.outputPath('patch-5.MPQ');
  await saveSparseFile(path, writeSparseMpq([FACTION], 2 ** 32 + 2 ** 20));
  try {
    expect(statSync(path).size).toBeGreaterThan(2 ** 32);
    await app.pick([lanterns()]);
    await expect(app.grid).toBeVisible();
    const threads = [page, ...page.workers()];
    for (const thread of threads) await thread.evaluate(countBlobReads);

    await app.pick([path]);
    await app.showTable('Faction');
    await expect(app.row(0)).toBeVisible();
    const counts = await Promise.all(threads.map((thread) => thread.evaluate(() => globalThis.bytesRead)));
    const bytesRead = counts.reduce((sum, count) => sum + count);
    expect(bytesRead).toBeGreaterThan(0);
    expect(bytesRead).toBeLessThan(20e6);
  } finally {
    rmSync(path);
  }
});

test('real patches and a real client folder give their tables, and an update archive is explained', async ({
  app,
  page,
}) => {
  needsRealFiles();
  const real = (...parts: string[]) => sharedPath('corpus', ...parts);
  await app.go('#/files');
  await app.openFolder(real('mpq/client'));
  await app.pick([real('mpq/real/Patch-A.MPQ'), real('mpq/real/patch-aa.mpq')]);
  await expect(app.tables.getByRole('link', { name: 'AreaTable' })).toBeVisible();
  for (const [table, folder] of Object.entries({
    FactionTemplate: '3.3.5-faction-free',
    Map: '3.3.5-modded',
    Faction: '3.3.5',
    CharStartOutfit: 'mpq/real/members',
    AreaTable: 'mpq/real/members',
  })) {
    await expectSaved(app, table, readFileSync(real(folder, `${table}.dbc`)));
  }

  await app.pick([real('mpq/real/wow-update-base-16048.MPQ')]);
  await expect(page.getByText(/^Opened 2 tables/).last()).toBeVisible();
  await expect(
    page.getByRole('main').getByText(/holds incremental patches in place of whole tables/),
  ).toBeVisible();
  await app.go('#/table/AreaGroup');
  await expect(page.getByRole('heading', { name: 'AreaGroup is an incremental patch' })).toBeVisible();
});
