import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { bytesSource, type ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import type { DroppedFile } from '../workspace/input';
import { UsageError } from './usage-error';

export interface OutputFile {
  readonly path: string;
  readonly content: Uint8Array | AsyncIterable<Uint8Array>;
}

/** `no such file or directory`. An error that is not the system's is thrown on. */
function systemCause(error: unknown): string {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (cause === undefined) throw error;
  return cause;
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** The same for every name and link that leads to one file. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

function fileSource(path: string, size: number): ByteSource {
  async function read(start: number, end: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
    const file = await open(path);
    try {
      const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
      if (bytesRead < bytes.length) throw new FileError('unreadable', 'The file changed while it was read.');
      return bytes;
    } finally {
      await file.close();
    }
  }
  return {
    size,
    read: (start, end) =>
      read(start, end).catch((error: unknown) => {
        throw new FileError('unreadable', `It cannot be read: ${systemCause(error)}.`);
      }),
  };
}

/** The files that one command reads and writes. It never writes over one that it was given. */
export class Disk {
  readonly #inputs = new Set<string>();

  /** The file at a path, or all that a folder holds. */
  filesAt(path: string): DroppedFile<ByteSource>[] {
    try {
      const stats = statSync(path, { bigint: true });
      // A pipe, as in `<(git show HEAD:Map.dbc)`, cannot be read by range.
      const isStream = !stats.isFile() && !stats.isDirectory();
      return isStream ? [{ path, blob: bytesSource(readFileSync(path)) }] : this.#walk(path, []);
    } catch (error) {
      const failed = (error as NodeJS.ErrnoException).path ?? path;
      throw new UsageError(`${failed} cannot be read: ${systemCause(error)}.`);
    }
  }

  fileAt(path: string): ByteSource {
    const [file] = this.filesAt(path);
    if (file && !statOf(path)?.isDirectory()) return file.blob;
    throw new UsageError(`${path} is a folder. Name its files, as in ${join(path, '*.json')}.`);
  }

  /** Each is written beside its place, and none takes its place until all are whole. */
  async write(files: readonly OutputFile[]): Promise<void> {
    const pending: { temporary: string; target: string }[] = [];
    let current = '';
    try {
      const places = files.map((file) => ({ ...file, existing: this.#replaceable((current = file.path)) }));
      for (const { path, content, existing } of places) {
        current = path;
        // A device or a pipe, such as /dev/stdout, cannot be replaced.
        if (existing && !existing.isFile()) {
          await writeFile(path, content);
          continue;
        }
        const target = existing ? realpathSync(path) : path;
        const temporary = join(dirname(target), `.${basename(target)}.${randomUUID()}`);
        await mkdir(dirname(target), { recursive: true });
        pending.push({ temporary, target });
        await writeFile(temporary, content);
      }
      for (const { temporary, target } of pending) await rename(temporary, (current = target));
    } catch (error) {
      await Promise.all(pending.map(({ temporary }) => rm(temporary, { force: true })));
      throw new UsageError(`${current} cannot be written: ${systemCause(error)}.`);
    }
  }

  #replaceable(path: string): BigIntStats | undefined {
    const existing = statOf(path);
    if (existing?.isDirectory()) throw new UsageError(`${path} is a folder. Give --out the name of a file.`);
    if (existing && this.#inputs.has(identityOf(existing))) {
      throw new UsageError(`${path} is one of the inputs, which are never written to. Choose another --out.`);
    }
    return existing;
  }

  /** `above` are the folders that lead here, to which a link may lead back. */
  #walk(path: string, above: readonly string[]): DroppedFile<ByteSource>[] {
    const stats = statOf(path);
    if (stats?.isFile()) {
      this.#inputs.add(identityOf(stats));
      return [{ path: path.replaceAll(sep, '/'), blob: fileSource(path, Number(stats.size)) }];
    }
    if (!stats?.isDirectory() || above.includes(identityOf(stats))) return [];
    return readdirSync(path)
      .filter((name) => name !== '.git')
      .flatMap((name) => this.#walk(join(path, name), [...above, identityOf(stats)]));
  }
}
