import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { blobSource } from '../../common/byte-source';
import { UNWATCHED } from '../../common/task';
import { exportTable } from '../../query/export/export-table';
import { wdbxColumns } from '../../query/export/wdbx';
import { allRows } from '../../testing/exports/made-tables';
import { dropOf, openDrops } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { planImport } from './plan-import';

const SLOTS = 'enUS enGB koKR frFR deDE enCN zhCN enTW zhTW esES esMX ruRU ptPT ptBR itIT Unk'.split(' ');

function openCorpus(folder) {
  const names = readdirSync(sharedPath('corpus', folder));
  const files = names.map((name) => [name, readFileSync(sharedPath('corpus', folder, name))]);
  return openDrops([dropOf(Object.fromEntries(files))]);
}

/** The header that WDBX Editor writes for each table. */
function editorsHeaders(build, slotCount) {
  const xml = readFileSync(sharedPath('data', 'wdbx-definitions', `${build}.xml`), 'utf8');
  const headings = ([field, name]) => {
    if (field.includes('"loc"'))
      return [...SLOTS.slice(0, slotCount), 'Mask'].map((slot) => `${name}_${slot}`);
    const size = Number(/ArraySize="(\d+)"/.exec(field)?.[1] ?? 1);
    return size > 1 ? Array.from({ length: size }, (_, at) => `${name}_${at + 1}`) : [name];
  };
  return new Map(
    [...xml.matchAll(/<Table Name="(\w+)"[^]*?<\/Table>/g)].map(([text, name]) => [
      name.toLowerCase(),
      [...text.matchAll(/<Field Name="([^"]+)"[^>]*>/g)].flatMap(headings),
    ]),
  );
}

/** The table's first rows as that editor exports it on a German Windows. */
async function throughWdbx(table, header) {
  const columns = wdbxColumns(table);
  const { blob } = await exportTable(
    table,
    allRows(table).subarray(0, 1000),
    'csv-wdbx',
    undefined,
    UNWATCHED,
  );
  const rows = Papa.parse((await blob.text()).trimEnd()).data.slice(1);
  const lossy = rows.map((cells, row) =>
    columns.map(({ type, cells: [cell] }, at) => {
      if (type === 'float')
        return String(Number(Math.fround(Number(cells[at])).toPrecision(7)))
          .replace('.', ',')
          .replace('e', 'E');
      return type === 'string' && cell.type === 'string'
        ? table.text.at(cell.cell.read(row)).replaceAll('\r\n', '')
        : cells[at];
    }),
  );
  return new Blob([Papa.unparse([header, ...lossy], { quotes: true })]);
}

describe.skipIf(!hasShared).each([
  ['3.3.5', '3.3.5', 16, ['csv', 'json', 'csv-wowtools', 'csv-wdbx']],
  ['3.3.5-modded', '3.3.5', 16, ['csv-names']],
  ['1.12', '1.12.1', 8, []],
])('every table of %s', (folder, build, slotCount, forms) => {
  let workspace;
  beforeAll(async () => {
    workspace = await openCorpus(folder);
  });

  /** What importing each table's file would do, other than nothing. */
  async function surprises(write) {
    const found = [];
    let tablesWithLosses = 0;
    for (const name of workspace.tableNames()) {
      const { table, links } = await workspace.linked(name);
      const blob = table.rowCount > 0 && (await write(table, links));
      if (!blob) continue;
      try {
        const plan = await planImport(
          workspace,
          name,
          { name: 'rows', source: blobSource(blob) },
          {},
          UNWATCHED,
        );
        if (plan.changeset || plan.lineCount + plan.absent.count !== table.rowCount)
          found.push([name, plan.sample[0], plan.added, plan.absent.count]);
        tablesWithLosses += Number(plan.hasLosses);
      } catch (error) {
        found.push([name, error.message]);
      }
    }
    return { found, tablesWithLosses };
  }

  test.each(forms)('comes back from %s unchanged', { timeout: 120_000 }, async (form) => {
    const write = async (table, links) =>
      (await exportTable(table, allRows(table), form, links, UNWATCHED)).blob;
    const { found, tablesWithLosses } = await surprises(write);
    expect(found).toEqual([]);
    if (!form.includes('wdbx')) expect(tablesWithLosses).toBe(0);
  });

  test(
    "comes back from WDBX Editor, with that editor's names and losses, unchanged",
    { timeout: 120_000 },
    async () => {
      const headers = editorsHeaders(build, slotCount);
      const { found, tablesWithLosses } = await surprises((table) => {
        const header = headers.get(table.name.toLowerCase());
        return header?.length === wdbxColumns(table).length && throughWdbx(table, header);
      });
      expect(found).toEqual([]);
      expect(tablesWithLosses).toBeGreaterThan(0);
    },
  );
});
