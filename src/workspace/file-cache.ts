import { openTable } from '../formats/open-table';
import type { TableFile } from '../formats/table-file';
import type { ContentVersion } from './input';
import type { FoundTable } from './scan-drop';

/** Holds a whole 3.3.5a client's tables. The table on screen and its targets stay even beyond it. */
export const CACHE_BUDGET_BYTES: number = 128 * 2 ** 20;

interface CachedFile {
  readonly size: number;
  readonly file: Promise<TableFile>;
}

/** The files whose bytes are in memory. The one unused longest goes first. */
export class FileCache {
  readonly #budget: number;
  readonly #files = new Map<ContentVersion, CachedFile>();
  #bytes = 0;
  #pinned: ReadonlySet<ContentVersion> = new Set();
  readonly #foreground: FileCache | undefined;
  #background: FileCache | undefined;

  constructor(budget: number = CACHE_BUDGET_BYTES, foreground?: FileCache) {
    this.#budget = budget;
    this.#foreground = foreground;
  }

  /** Uses the files that are here, and keeps the rest apart so that it pushes none of them out. */
  get background(): FileCache {
    return (this.#background ??= new FileCache(this.#budget / 2, this));
  }

  get bytes(): number {
    return this.#bytes;
  }

  async open({
    version,
    source,
    server,
    header,
  }: Pick<FoundTable, 'version' | 'source' | 'server' | 'header'>): Promise<TableFile> {
    const shared = this.#foreground && this.#foreground.#files.get(version);
    if (shared) return shared.file;
    const known = this.#files.get(version);
    const cached = known ?? {
      size: server?.packedSize ?? source.size,
      file: server?.pack() ?? openTable(source, header !== undefined),
    };
    this.#remove(version);
    this.#files.set(version, cached);
    this.#bytes += cached.size;
    if (!known) this.#trim(version);
    try {
      return await cached.file;
    } catch (error) {
      this.#remove(version);
      throw error;
    }
  }

  /** These files stay until the next call, however large. */
  pin(versions: readonly ContentVersion[]): void {
    this.#pinned = new Set(versions);
  }

  keepOnly(versions: ReadonlySet<ContentVersion>): void {
    for (const version of this.#files.keys()) if (!versions.has(version)) this.#remove(version);
    this.#background?.keepOnly(versions);
  }

  #remove(version: ContentVersion): void {
    this.#bytes -= this.#files.get(version)?.size ?? 0;
    this.#files.delete(version);
  }

  #trim(newest: ContentVersion): void {
    if (this.#bytes <= this.#budget) return;
    for (const version of this.#files.keys()) {
      if (version !== newest && !this.#pinned.has(version)) this.#remove(version);
      if (this.#bytes <= this.#budget) return;
    }
  }
}
