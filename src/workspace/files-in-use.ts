import { blobOf, type ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { fileIdOf } from '../common/paths';
import type { Task } from '../common/task';
import type { DroppedFile, DropReport, FileId } from './input';
import type { NamedSource, ScannedDrop } from './scan-drop';
import type { Session } from './session';
import { filesOf } from './stored-copies';

export interface UsedFile extends Omit<DroppedFile, 'blob'> {
  readonly id: FileId;
  readonly dropId: string;
  readonly size: number;
}

/** What it takes to open a drop again as it is. */
export interface DropContents {
  readonly id: string;
  readonly files: readonly UsedFile[];
  readonly report: DropReport;
}

// These are thousands of tiles, too many to copy. The continents' are kept.
const ZONE_MAP = /\/WorldMap\/(?!(Azeroth|Kalimdor|Expansion01|Northrend)\/)/i;

function filesToStore({ drop, scan }: ScannedDrop): UsedFile[] {
  const describe = ({ path, source }: NamedSource): UsedFile => ({
    id: fileIdOf(drop, { path }),
    dropId: drop.id,
    path,
    size: source.size,
  });
  return [
    ...scan.tables.map(({ state, ...table }) =>
      state === 'deleted' || state === 'patch'
        ? { ...describe(table), size: 0, marker: state }
        : describe(table),
    ),
    ...scan.definitionFiles.map(describe),
    // A dump is kept as it was dropped, unless it holds accounts or characters.
    ...scan.dumps
      .filter(({ isPrivate }) => !isPrivate)
      .map((dump): UsedFile => ({ ...describe(dump), kind: 'dump' })),
    ...scan.pictures
      .filter(({ path }) => !ZONE_MAP.test(path))
      .map((picture): UsedFile => ({ ...describe(picture), kind: 'picture' })),
  ];
}

/** All that is not closed. A replaced file is in use too: it comes back when its replacement is closed. */
export function filesInUse({ scanned, workspace }: Session): DropContents[] {
  const closed = new Set(workspace.parts.choices.closed);
  return scanned.map((entry) => {
    const { refused, archives, passedOver } = entry.scan;
    const files = filesToStore(entry).filter(({ id }) => !closed.has(id));
    return { id: entry.drop.id, files, report: { refused, archives, passedOver } };
  });
}

/** Unless it `isDamaged`, a file with a problem has changed on disk, and may still be whole in memory. */
export type FileCopy = { readonly id: FileId } & (
  | { readonly blob: Blob }
  | { readonly problem: string; readonly isDamaged: boolean }
);

// The most of a loose file that the worker's own memory holds at once.
const PIECE_BYTES = 2 ** 20;

async function copyBytes(source: ByteSource, pieceBytes: number, task: Task): Promise<Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < source.size; start += pieceBytes) {
    await task.checkpoint(start / source.size);
    pieces.push(blobOf([await source.read(start, start + pieceBytes)]));
  }
  return new Blob(pieces);
}

/** Gives a result for each of `ids`, in their order. */
export function copyFiles(
  scanned: readonly ScannedDrop[],
  ids: readonly FileId[],
  task: Task,
): Promise<FileCopy[]> {
  const files = new Map(
    scanned.flatMap(({ drop, scan }) =>
      filesOf(scan).map((file) => [fileIdOf(drop, file), { ...file, drop }]),
    ),
  );
  return Promise.all(
    ids.map(async (id): Promise<FileCopy> => {
      const found = files.get(id);
      if (!found) return { id, problem: 'It is no longer open.', isDamaged: false };
      const { path, source, drop } = found;
      // A packed member may be unpacked from its start for every read, so it is read once.
      const pieceBytes = drop.files.some((file) => file.path === path) ? PIECE_BYTES : source.size;
      try {
        return { id, blob: await copyBytes(source, pieceBytes, task) };
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        return {
          id,
          problem: error.message,
          isDamaged: error.kind === 'damaged' || error.kind === 'unsupported',
        };
      }
    }),
  );
}
