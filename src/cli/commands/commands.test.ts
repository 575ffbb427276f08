import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { idField, intField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { apply } from './apply';
import { diff } from './diff';
import { list, printText } from './read';
import { pack, set } from './write';

const PRICES = writeWdbc(
  [idField(), intField()],
  [
    [1, 10],
    [2, 20],
    [3, 30],
  ],
);
const build = '3.3.5a';

let folder;
let written;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dbc-commands-'));
  written = { stdout: '', stderr: '' };
  const spies = Object.keys(written).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      written[stream] += Buffer.from(chunk).toString();
      return true;
    }),
  );
  return () => {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
    rmSync(folder, { recursive: true });
  };
});

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ['diff', (cut) => diff(file('Whole.dbc', PRICES), cut, { format: 'text' })],
  ['a change file', (cut) => diff(file('Whole.dbc', PRICES), cut, { format: 'changes' })],
  ['text', (cut) => printText(cut, {})],
  ['pack', (cut) => pack([cut], { out: join(folder, 'patch.MPQ') })],
])('%s tells of a table that is cut short', async (_, run) => {
  await run(file('BankBagSlotPrices.dbc', PRICES.subarray(0, 40)));
  expect(written.stderr).toMatch(/BankBagSlotPrices.dbc: .*cut short/);
});

test('list counts the rows that a dump leaves, tells of its cut, and takes a lone CSV of any name', async () => {
  const sql = file(
    'a.sql',
    'INSERT INTO t (a) VALUES (1), (2); DELETE FROM t WHERE a = 1; INSERT INTO t (a) VALUES (3), (',
  );
  await list([sql, file('mine.csv', 'a,b\n1,2')], { json: true });
  expect(JSON.parse(written.stdout)).toMatchObject([
    { name: 'world.mine', rows: 1 },
    { name: 'world.t', rows: 2 },
  ]);
  expect(written.stderr).toMatch(/a.sql: The file is cut short/);
});

test('apply refuses SQL that it could only partly apply, and names what is for no table', async () => {
  const options = { to: file('BankBagSlotPrices.dbc', PRICES), out: join(folder, 'out'), build };
  const rows = 'REPLACE INTO bankbagslotprices_dbc VALUES (2, 7);\n';
  await expect(apply([file('a.sql', `${rows}UPDATE spell_dbc SET Mechanic = 1;`)], options)).rejects.toThrow(
    'line 2: UPDATE spell_dbc',
  );
  expect(existsSync(options.out)).toBe(false);
  await apply([file('b.sql', `${rows}UPDATE creature SET map = 1;`)], options);
  expect(written.stderr).toMatch(/line 2: UPDATE creature.*passed over.*Wrote/s);
});

test("set changes the file's rows, and not those that a dump lays on top", async () => {
  const paths = [
    file('BankBagSlotPrices.dbc', PRICES),
    file('a.sql', 'REPLACE INTO bankbagslotprices_dbc VALUES (2, 7), (9, 20);'),
  ];
  const out = join(folder, 'out');
  await set(paths, { table: 'BankBagSlotPrices', where: 'Cost=20', set: ['Cost=21'], out, build });
  await printText(join(out, 'BankBagSlotPrices.dbc'), { build });
  expect(written.stdout).toBe('ID=1 Cost=10\nID=2 Cost=21\nID=3 Cost=30\n');
});
