import type { Page } from '@playwright/test';
import { App, expect } from './app';

export interface StoredWork {
  readonly list: unknown;
  /** Bytes by key. */
  readonly copies: Readonly<Record<string, readonly number[]>>;
}

export function messages({ page }: App) {
  return page.getByRole('complementary', { name: 'Messages' });
}

export function select({ page }: App, name: string) {
  return page.getByRole('combobox', { name, exact: true });
}

/** The open table's tag, once its file would outlast a reload. */
export async function expectSaved({ page }: App) {
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
}

/** Goes to the files view, and waits until all that is to be saved has been. */
export async function expectCopies(app: App, summary: string | RegExp) {
  await app.go('#/files');
  await expect(app.page.getByRole('region', { name: 'Saved in this browser' })).toContainText(summary);
}

export async function openSecondTab({ page }: App) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  return new App(second);
}

export async function crashWorker(page: Page) {
  const worker = page.workers().at(-1);
  if (!worker) throw new Error('The page has no worker.');
  const closed = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => self.reportError(new Error('A planted crash'))));
  await closed;
}

/** A page of the app's origin on which the app does not run. */
export async function leaveApp(page: Page) {
  await page.goto('definitions.json');
}

/** Reads the database, after writing `seed` into it, without any of the app's code. */
export function storedWork(page: Page, seed?: StoredWork): Promise<StoredWork> {
  return page.evaluate(async (written) => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('dbc-viewer', 1);
    opening.addEventListener('upgradeneeded', () => {
      for (const store of ['work', 'copies']) opening.result.createObjectStore(store);
    });
    const database = await result(opening);
    const transaction = database.transaction(['work', 'copies'], 'readwrite');
    const done = new Promise((resolve) => transaction.addEventListener('complete', resolve));
    const [work, copies] = [transaction.objectStore('work'), transaction.objectStore('copies')];
    if (written) work.put(written.list, 'current');
    for (const [key, bytes] of Object.entries(written?.copies ?? {}))
      copies.put(new Blob([Uint8Array.from(bytes)]), key);
    const [list, keys, blobs] = await Promise.all([
      result<unknown>(work.get('current')),
      result(copies.getAllKeys()),
      result<Blob[]>(copies.getAll()),
      done,
    ]);
    database.close();
    const contents = await Promise.all(
      blobs.map(async (blob) => [...new Uint8Array(await blob.arrayBuffer())]),
    );
    return { list, copies: Object.fromEntries(keys.map((key, index) => [key, contents[index]])) };
  }, seed);
}
