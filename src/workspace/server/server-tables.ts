import { groupBy } from '../../common/collections';
import { damageNotice, type Notice } from '../../common/problem';
import { createTask, InterruptedError, type CancellableTask } from '../../common/task';
import { countOf } from '../../common/wording';
import { listDumpTables, type DumpFile, type DumpTable } from '../../formats/dump/dump-tables';
import { dumpHeader, packTable } from '../../formats/dump/pack-table';
import { readingsIn } from '../../schema/meaning';
import { SERVER_PREFIX } from '../../common/names';
import { serverTargetsOf, withServerKeys } from '../../schema/server/client-keys';
import { mixedCores } from '../../schema/server/mixed-cores';
import { ITEM } from '../../schema/server/notation';
import { primaryKey, serverMeanings, serverSchema } from '../../schema/server/server-schema';
import type { Catalog, CatalogEntry } from '../catalog';
import { serialOf } from '../derived';
import type { Choices, FileId } from '../input';
import type { FoundTable, ScannedDrop } from '../scan-drop';
import type { FoundDump, ServerSet, ServerSource } from './server-set';

interface ListedSet extends ServerSet {
  readonly entries: readonly CatalogEntry[];
}

interface DroppedDump extends FoundDump {
  readonly drop: ScannedDrop['drop'];
}

function noticesOf({ name, skipped, files, replacedFiles, hasNames }: DumpTable): Notice[] {
  const skippedCount = skipped.reduce((sum, { count }) => sum + count, 0);
  const cuts = files.flatMap(({ path, cut }) =>
    cut && (cut.table ?? name).toLowerCase() === name.toLowerCase()
      ? damageNotice(`${path}: ${cut.message}`)
      : [],
  );
  const notices: (Notice | false)[] = [
    skippedCount > 0 && {
      kind: 'not-applied',
      severity: 'warning',
      message: `${countOf(skippedCount, 'statement on this table was', 'statements on this table were')} not applied, so it may differ from the server's.`,
    },
    !hasNames && {
      kind: 'layout',
      severity: 'info',
      message:
        'The dump does not name its columns, so they are numbered. Drop its CREATE TABLE along with it.',
    },
    replacedFiles.length > 0 && {
      kind: 'layout',
      severity: 'info',
      message: `The rows from ${replacedFiles.map(({ path }) => path).join(', ')} are not shown, as a later file makes this table anew.`,
    },
  ];
  return [...cuts, ...notices.filter((notice) => notice !== false)];
}

/** Several requests share the work, so it has a task of its own. */
function sharedPacking(table: DumpTable): Pick<ServerSource, 'pack' | 'watch'> {
  const watchers = new Set<CancellableTask>();
  const running = new Set<CancellableTask>();
  return {
    pack() {
      const packing = createTask((fraction) => watchers.forEach((task) => task.report(fraction)));
      running.add(packing);
      return packTable(table, primaryKey(table), packing).finally(() => running.delete(packing));
    },
    watch(task, work) {
      watchers.add(task);
      task.signal.addEventListener('abort', () =>
        running.forEach((packing) => packing.cancel(new InterruptedError('Cancelled.'))),
      );
      return work.finally(() => watchers.delete(task));
    },
  };
}

function sourceOf(table: DumpTable): ServerSource {
  const notices = noticesOf(table);
  const readings = serverMeanings(table).flatMap((meaning) => [...readingsIn(meaning), meaning.listOf]);
  // Its own IDs are Item's.
  if (table.name.toLowerCase() === 'item_template') readings.push(ITEM);
  const sqlBytes = table.steps.reduce(
    (sum, step) => sum + (step.kind === 'insert' ? step.end - step.start : 0),
    0,
  );
  return {
    table,
    notices,
    targets: [
      ...new Set(readings.flatMap((reading) => (reading && 'table' in reading ? reading.table : []))),
    ],
    sqlSize: sqlBytes,
    packedSize: Math.max(sqlBytes, table.insertedRows * table.columns.length * 4),
    ...sharedPacking(table),
    schema: (file) => ({ ...serverSchema(table, file), isPartial: !table.isWhole, notices }),
  };
}

function tableId({ id }: FoundDump, table: string): FileId {
  return `${id}#${table.toLowerCase()}`;
}

/** A file that is dropped again replaces itself, and the sample makes way for any real file. */
function currentDumps(scanned: readonly ScannedDrop[]): DroppedDump[] {
  const hasReal = scanned.some(
    ({ drop, scan }) => !drop.isSample && scan.tables.length + scan.dumps.length > 0,
  );
  const all = scanned.flatMap(({ drop, scan }) =>
    drop.isSample && hasReal ? [] : scan.dumps.map((dump) => ({ ...dump, drop })),
  );
  const latest = new Map(all.map((dump) => [dump.path, dump]));
  return all.filter((dump) => latest.get(dump.path) === dump);
}

/** Each file without the statements on its closed tables. A file with nothing else is left out. */
function openParts(dumps: readonly DroppedDump[], closed: ReadonlySet<FileId>): Map<DumpFile, DroppedDump> {
  const open = new Map<DumpFile, DroppedDump>();
  for (const dump of dumps.filter(({ id }) => !closed.has(id))) {
    const steps = dump.file.steps.filter(
      ({ table }) => table === undefined || !closed.has(tableId(dump, table)),
    );
    const isClosed = steps.length < dump.file.steps.length && steps.every(({ table }) => table === undefined);
    if (!isClosed) open.set({ ...dump.file, steps }, dump);
  }
  return open;
}

/** Lists the tables of one side's dumps, and keeps what a change of the input leaves as it was. */
export class ServerTables {
  #input = '';
  #set: ListedSet | undefined;
  #sources = new Map<string, ServerSource>();

  /** `scanned` are the drops of one side. The catalog has detected the build, on which a dump has no vote. */
  addTo(catalog: Catalog, scanned: readonly ScannedDrop[], { closed }: Choices): Catalog {
    const dumps = currentDumps(scanned);
    const input = JSON.stringify([dumps.map(({ file }) => serialOf(file)), closed]);
    if (input !== this.#input) this.#set = this.#list(openParts(dumps, new Set(closed)));
    this.#input = input;
    const server = this.#set;
    if (!server?.dumps.length) return catalog;
    const added = server.entries.map((entry) => [entry.name.toLowerCase(), entry] as const);
    return { ...catalog, server, entries: new Map([...catalog.entries, ...added]) };
  }

  #list(open: ReadonlyMap<DumpFile, DroppedDump>): ListedSet {
    const byDrop = groupBy([...open.keys()], (file) => open.get(file)?.drop.id);
    const { tables, skipped } = listDumpTables([...byDrop.values()]);
    const mentions = [...open].flatMap(([{ steps }, dump]) =>
      [...new Set(steps.map(({ table }) => table?.toLowerCase()))].map((table) => ({ table, dump })),
    );
    const naming = groupBy(mentions, ({ table }) => table);

    const sources = new Map<string, ServerSource>();
    const entries = tables.flatMap((table): CatalogEntry[] => {
      const dumps = [...table.replacedFiles, ...table.files].flatMap((file) => open.get(file) ?? []);
      const last = dumps.at(-1);
      if (!last) return [];
      const identity = JSON.stringify([table.name, dumps.map(({ file }) => serialOf(file))]);
      const server = this.#sources.get(identity) ?? sourceOf(table);
      sources.set(identity, server);
      const { path, source, drop } = last;
      const id = tableId(last, table.name);
      const active: FoundTable = {
        id,
        path,
        source,
        drop,
        server,
        state: 'file',
        version: serialOf(server),
        header: dumpHeader(table),
      };
      const fileIds = naming.get(table.name.toLowerCase())?.map(({ dump }) => tableId(dump, table.name)) ?? [
        id,
      ];
      return [{ name: SERVER_PREFIX + table.name, active, winner: active, copies: [active], fileIds }];
    });
    this.#sources = sources;

    const names = new Set(entries.map(({ name }) => name.toLowerCase()));
    return {
      dumps: [...open.values()],
      skipped,
      mixedCores: mixedCores([...open.keys()]),
      entries,
      keyVersion: serverTargetsOf(undefined, names).join(),
      withKeys: (schema) => withServerKeys(schema, names),
      serverTargetsOf: (table) => serverTargetsOf(table, names),
    };
  }
}
