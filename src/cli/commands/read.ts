// The subcommands that only show tables: list, export and text.
import { basename } from 'node:path';
import { parseSort } from '../../common/sort-terms';
import { countOf } from '../../common/wording';
import { exportChunks } from '../../query/export/export-table';
import { refusalOf, type ExportForm } from '../../query/export/forms';
import { rowLineWriter } from '../../query/export/row-lines';
import { columnsNamed } from '../../query/filter/columns-named';
import { unknownColumn } from '../../query/filter/mistakes';
import { NO_LINKS, type Table } from '../../query/table';
import { stemOf } from '../../schema/identify-table';
import { openView, type View } from '../../workspace/views';
import { OpenPaths, type ReadingOptions } from '../open-paths';
import { coloured, print, printable, printJson, printLines, say } from '../terminal';
import { pointingAt, UsageError } from '../usage-error';

export interface ExportOptions extends ReadingOptions {
  readonly table: string;
  readonly where?: string;
  readonly sort?: string;
  readonly format: ExportForm | 'dbc';
  readonly out?: string;
}

/** Older versions of git give textconv a file named like `a1B2c3_Map.dbc`. */
const GIT_PREFIX = /^[a-z\d]{6}_/i;

export async function list(paths: string[], options: ReadingOptions & { json?: boolean }): Promise<void> {
  const open = await OpenPaths.open(paths, options);
  open.requireReadable((table) => paths.some((path) => stemOf(path) === table));
  const { main } = open.summary;
  await open.tellDamage(main.tables.flatMap(({ name, layout }) => (layout?.source === 'server' ? name : [])));
  const readCounts = new Map<string, number | undefined>();
  for (const { name } of main.tables.filter(({ active }) => active.mayHaveFewerRows))
    readCounts.set(name, (await open.workspace.tableIfReadable(name))?.rowCount);
  const tables = main.tables.map(({ name, active, layout }) => ({
    name,
    rows: readCounts.get(name) ?? active.rowCount ?? null,
    build: layout?.buildLabel ?? null,
    source: active.path,
    state: active.state,
    format: active.format ?? null,
    definition: layout?.source ?? null,
  }));
  if (options.json) return printJson(tables);

  const rows = [
    ['Table', 'Rows', 'Build', 'Source'],
    ...tables.map(({ name, rows: count, state, build, source }) => [
      name,
      `${count ?? state}`,
      build ?? '-',
      source,
    ]),
  ];
  const [nameWidth = 0, rowsWidth = 0, buildWidth = 0] = [0, 1, 2].map((column) =>
    Math.max(...rows.map((cells) => cells[column]?.length ?? 0)),
  );
  return printLines(
    rows.map(([name = '', count = '', build = '', source], line) => {
      const cells = [name.padEnd(nameWidth), count.padStart(rowsWidth), build.padEnd(buildWidth), source];
      return coloured(line === 0 ? 'bold' : undefined, cells.join('  '));
    }),
  );
}

async function hintLines(open: OpenPaths, { name }: Table, filter: string): Promise<string[]> {
  if (filter === '') return [];
  const { filterHints } = await import('../../workspace/filter-hints');
  const { notes, offers } = await filterHints(open.workspace, { table: name, filter }, open.task);
  return [
    ...notes,
    ...offers.map(
      ({ filter: meant, count, label = 'Did you mean' }) => `  ${label}: ${meant} (${countOf(count, 'row')})`,
    ),
  ];
}

/** The rows that `--where` and `--sort` give. */
export async function chosenRows(open: OpenPaths, table: Table, filter = '', order = ''): Promise<View> {
  const sort = parseSort(order);
  await pointingAt(order, async () => {
    const text = sort.find(({ column }) => columnsNamed(table, column).length === 0)?.column;
    if (text === undefined) return;
    const start = order.lastIndexOf(text);
    throw unknownColumn(table, { text, start, end: start + text.length }, { filter: order, links: NO_LINKS });
  });
  const hints = await hintLines(open, table, filter);
  try {
    const view = await pointingAt(filter, () =>
      openView(open.workspace, { table: table.name, filter, sort }, open.task),
    );
    if (hints.length > 0) say(...hints);
    return view;
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(error.message, [...error.details, ...hints]) : error;
  }
}

async function wholeFile(open: OpenPaths, { name }: Table, options: ExportOptions): Promise<Uint8Array> {
  if (options.out === undefined && process.stdout.isTTY) {
    throw new UsageError('A DBC file is not text. Give --out a file, or redirect the output.');
  }
  if (options.where || options.sort)
    say('A DBC file holds the whole table: --where and --sort do not apply.');
  const { saveFile } = await import('../../workspace/editing/files');
  return (await saveFile(open.workspace, name, open.task)).bytes;
}

async function rowsAs(
  form: ExportForm,
  open: OpenPaths,
  table: Table,
  { where, sort }: ExportOptions,
): Promise<AsyncIterable<Uint8Array>> {
  const refusal = refusalOf(table, form);
  if (refusal) throw new UsageError(refusal);
  const view = await chosenRows(open, table, where, sort);
  return exportChunks(view.table, view.rows, form, view.links, open.task, say);
}

export async function exportRows(paths: string[], options: ExportOptions): Promise<void> {
  const { format, out } = options;
  const open = await OpenPaths.open(paths, options);
  const table = await open.table(options.table);
  const content = await (format === 'dbc'
    ? wholeFile(open, table, options)
    : rowsAs(format, open, table, options));
  if (out !== undefined) await open.disk.write([{ path: out, content }]);
  else for await (const chunk of content instanceof Uint8Array ? [content] : content) await print(chunk);
}

function* linesOf(table: Table): Generator<string> {
  const write = rowLineWriter(table);
  for (let row = 0; row < table.rowCount; row++) yield write(row);
}

export async function printText(file: string, options: ReadingOptions): Promise<void> {
  const open = await OpenPaths.open([file], options);
  open.requireReadable();
  const original = open.workspace.parts.definitions.names.get(
    stemOf(file).replace(GIT_PREFIX, '').toLowerCase(),
  );
  const [first] = open.summary.main.tables;
  if (original && first?.name === stemOf(file) && GIT_PREFIX.test(basename(file))) {
    await open.choose({ files: { [first.active.id]: { table: original } } });
  }
  const names = open.workspace.tableNames();
  await open.tellDamage(names);
  for (const name of names) {
    if (names.length > 1) await printLines([`[${printable(name)}]`]);
    await printLines(linesOf(await open.workspace.table(name)));
  }
}
