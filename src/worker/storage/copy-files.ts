import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';
import type { Task } from '../../query/task';
import type { FileId } from '../workspace/input';
import type { ScannedDrop } from '../workspace/session';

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
    [...scan.tables, ...scan.definitionFiles]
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
