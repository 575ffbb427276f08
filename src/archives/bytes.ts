import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { formatCount } from '../common/wording';

export function damaged(message: string): FileError {
  return new FileError('damaged', message);
}

/** Rounds above 2^53, which is past the end of any file. */
export function getUint64(view: DataView, offset: number): number {
  return Number(view.getBigUint64(offset, true));
}

/** `what` opens the sentence that says why the range is not there. */
export function checkRange(archive: ByteSource, start: number, length: number, what: string): void {
  if (start + length <= archive.size) return;
  throw damaged(
    `${what} ends at byte ${formatCount(start + length)}, but the archive has only ` +
      `${formatCount(archive.size)} bytes. It may be an unfinished download.`,
  );
}

export async function readExactly(
  archive: ByteSource,
  start: number,
  length: number,
  what: string,
): Promise<Uint8Array> {
  checkRange(archive, start, length, what);
  const bytes = await archive.read(start, start + length);
  if (bytes.length !== length) {
    throw new FileError(
      'unreadable',
      `Only ${formatCount(bytes.length)} of ${formatCount(length)} bytes could be read. The archive may have changed on disk.`,
    );
  }
  return bytes;
}

const utf8 = new TextDecoder();

/** Read as UTF-8, a name in a code page loses its accented letters. Tables' own names are ASCII. */
export function decodePath(name: Uint8Array, decoder: Pick<typeof utf8, 'decode'> = utf8): string {
  return decoder.decode(name).replaceAll('\\', '/');
}

/** Numbers the paths that differed only in the letters that `decodePath` lost, as a path identifies a file. */
export function withDistinctPaths<File extends { readonly path: string }>(files: readonly File[]): File[] {
  const counts = new Map<string, number>();
  return files.map((file) => {
    const count = (counts.get(file.path) ?? 0) + 1;
    counts.set(file.path, count);
    return count === 1 ? file : { ...file, path: file.path.replace(/\uFFFD+/, `$& (${count})`) };
  });
}
