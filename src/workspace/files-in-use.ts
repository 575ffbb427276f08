import { archiveOf } from '../archives/load-order';
import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import type { Task } from '../common/task';
import { createCatalog, withoutOldArchives } from './catalog';
import type { DroppedFile, FileId, Side } from './input';
import type { FoundTable, ScannedDrop } from './scan-drop';
import type { Session } from './session';

export interface UsedFile extends Pick<DroppedFile, 'path' | 'marker'> {
  readonly id: FileId;
  readonly dropId: string;
  readonly size: number;
  /** The weaker copies of its table, which would pass for the table if this one went missing. */
  readonly hides: readonly FileId[];
}

function describeTable({ id, drop, path, state, source }: FoundTable, hides: readonly FileId[]): UsedFile {
  const file = { id, dropId: drop.id, path, hides };
  return state === 'deleted' || state === 'patch'
    ? { ...file, size: 0, marker: state }
    : { ...file, size: source.size };
}

function tablesInUse({ scanned, workspace: { parts } }: Session, side: Side): UsedFile[] {
  const { choices, definitions } = parts;
  const found = scanned.flatMap(({ drop, scan }) => (drop.side === side ? scan.tables : []));
  // Baseline files stay open while shadowed copies stand in for them.
  const isSetAside = side === 'baseline' && choices.baselineBelow !== undefined;
  const { entries } = isSetAside ? createCatalog(found, choices, definitions) : parts[side];
  const weakerCopies = new Map(
    [...entries.values()].flatMap(({ copies }) =>
      copies.map(({ id }, rank) => [id, copies.slice(rank + 1).map((copy) => copy.id)] as const),
    ),
  );
  const closed = new Set(choices.closed);
  // The catalog leaves out the archives of other locales, but the user can still switch to them.
  return withoutOldArchives(found)
    .filter(({ id, path }) => weakerCopies.has(id) || (archiveOf(path) !== undefined && !closed.has(id)))
    .map((table) => describeTable(table, weakerCopies.get(table.id) ?? []));
}

function definitionsInUse({ scanned }: Session): UsedFile[] {
  const files = scanned.flatMap(({ drop, scan }) =>
    scan.definitionFiles.map(({ path, source }) => ({
      id: `${drop.id}/${path}`,
      dropId: drop.id,
      path,
      size: source.size,
      hides: [],
    })),
  );
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** A dump is kept as it was dropped, unless it holds accounts or characters. */
function dumpsInUse({ scanned, workspace: { parts } }: Session): UsedFile[] {
  const open = new Set(
    [parts.main, parts.baseline].flatMap(({ server }) => server?.dumps.map(({ id }) => id) ?? []),
  );
  return scanned.flatMap(({ drop, scan }) =>
    scan.dumps
      .filter(({ id, isPrivate }) => open.has(id) && !isPrivate)
      .map(({ id, path, source }) => ({ id, dropId: drop.id, path, size: source.size, hides: [] })),
  );
}

/** What it takes to open the same work again: nothing that was closed, replaced, refused or passed over. */
export function filesInUse(session: Session): UsedFile[] {
  return [
    ...tablesInUse(session, 'main'),
    ...tablesInUse(session, 'baseline'),
    ...definitionsInUse(session),
    ...dumpsInUse(session),
  ];
}

export type FileCopy = { readonly id: FileId } & ({ readonly blob: Blob } | { readonly problem: string });

// The most of a loose file that the worker's own memory holds at once.
const PIECE_BYTES = 8 * 2 ** 20;

async function copyBytes(source: ByteSource, pieceBytes: number, task: Task): Promise<Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < source.size; start += pieceBytes) {
    await task.checkpoint(start / source.size);
    // No source reads into shared memory.
    const bytes = (await source.read(start, start + pieceBytes)) as Uint8Array<ArrayBuffer>;
    pieces.push(new Blob([bytes]));
  }
  return new Blob(pieces);
}

export function copyFiles(
  scanned: readonly ScannedDrop[],
  ids: readonly FileId[],
  task: Task,
): Promise<FileCopy[]> {
  const wanted = new Set(ids);
  const copies = scanned.flatMap(({ drop, scan }) =>
    [...scan.tables, ...scan.definitionFiles, ...scan.dumps]
      .filter(({ path }) => wanted.has(`${drop.id}/${path}`))
      .map(async ({ path, source }): Promise<FileCopy> => {
        const id = `${drop.id}/${path}`;
        // A packed member may be unpacked from its start for every read, so it is read once.
        const pieceBytes = drop.files.some((file) => file.path === path) ? PIECE_BYTES : source.size;
        try {
          return { id, blob: await copyBytes(source, pieceBytes, task) };
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
          return { id, problem: error.message };
        }
      }),
  );
  return Promise.all(copies);
}
