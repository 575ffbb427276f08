import { expect, test } from './support/app';
import { editing } from './support/editing';
import { sampleFile } from './support/fixtures';

test('a mod is written into folders, with a backup, and not over what has changed there', async ({
  app,
  page,
}) => {
  // A test cannot work the system's dialog, so the browser's own file system stands in for the disk.
  await page.addInitScript(() => {
    const showDirectoryPicker = async ({ id }: { id: string }) =>
      (await navigator.storage.getDirectory()).getDirectoryHandle(id);
    Object.assign(window, { showDirectoryPicker });
  });
  await page.reload();
  const put = (path: string, bytes: Uint8Array) =>
    page.evaluate(
      async ([[top = '', inner = '', name = ''], content]) => {
        let folder = await navigator.storage.getDirectory();
        for (const step of [top, inner]) folder = await folder.getDirectoryHandle(step, { create: true });
        const file = await folder.getFileHandle(name, { create: true });
        await new Blob([Uint8Array.from(content)]).stream().pipeTo(await file.createWritable());
      },
      [path.split('/'), [...bytes]] as const,
    );
  const disk = () =>
    page.evaluate(async () => {
      const files: Record<string, number[]> = {};
      async function walk(folder: FileSystemDirectoryHandle, path: string) {
        for await (const child of folder.values()) {
          if (child instanceof FileSystemDirectoryHandle) await walk(child, `${path}${child.name}/`);
          else files[path + child.name] = [...new Uint8Array(await (await child.getFile()).arrayBuffer())];
        }
      }
      await walk(await navigator.storage.getDirectory(), '');
      return files;
    });
  const backups = async () =>
    Object.entries(await disk()).flatMap(([path, bytes]) => (path.endsWith('.bak') ? [bytes] : []));

  const TABLE = 'server/dbc/FactionTemplate.dbc';
  const stock = sampleFile('FactionTemplate').bytes;
  await put(TABLE, stock);
  await put('client/Data/common.MPQ', Uint8Array.of(1));
  const { button, set, switchOn } = editing(app);
  await app.openSample();
  async function editAndWrite(flags: string, label: string) {
    await app.showTable('FactionTemplate', 'id=11');
    await set('Flags', flags);
    const saved = [...(await app.download('DBC file'))];
    await app.go('#/changes');
    await button('Mod parts').click();
    await button(label).click();
    return saved;
  }

  await app.showTable('FactionTemplate');
  await switchOn();
  const first = await editAndWrite('4', 'Write into the server’s folder…');
  await expect(page.getByText('Wrote 1 file into dbc.')).toBeVisible();
  await button('Write into the client’s folder…').click();
  await expect(page.getByText('Wrote 1 file into Data.')).toBeVisible();
  expect(await disk()).toMatchObject({ [TABLE]: first, 'client/Data/patch-A.MPQ': expect.any(Array) });
  expect(await backups()).toEqual([[...stock]]);
  await button('Cancel').click();

  // What was written from here is replaced unasked.
  const second = await editAndWrite('8', 'Write into the server’s folder (dbc)');
  await expect(page.getByText('Wrote 1 file into dbc.')).toHaveCount(2);
  expect((await disk())[TABLE]).toEqual(second);

  await put(TABLE, Uint8Array.of(7));
  await button('Write into the server’s folder (dbc)').click();
  const question = page.getByRole('dialog', { name: 'The folder has changed' });
  await expect(question).toContainText('FactionTemplate.dbc');
  expect((await disk())[TABLE]).toEqual([7]);
  await question.getByRole('button', { name: 'Replace, and keep a backup' }).click();
  await expect(page.getByText('Wrote 1 file into dbc.')).toHaveCount(3);
  expect((await disk())[TABLE]).toEqual(second);
  expect(await backups()).toContainEqual([7]);

  // As when the game holds its archive open.
  await put('client/Data/patch-A.MPQ', Uint8Array.of(9));
  await page.evaluate(() => {
    const { prototype } = FileSystemFileHandle;
    const createWritable = Reflect.get(prototype, 'createWritable');
    prototype.createWritable = function (this: FileSystemFileHandle) {
      return this.name.endsWith('.MPQ') ? Promise.reject(new Error('In use.')) : createWritable.call(this);
    };
  });
  await button('Write into the client’s folder (Data)').click();
  await question.getByRole('button', { name: 'Replace, and keep a backup' }).click();
  await expect(page.getByText(/patch-A.MPQ cannot be written.*Nothing was changed/)).toBeVisible();
  expect((await disk())['client/Data/patch-A.MPQ']).toEqual([9]);
});
