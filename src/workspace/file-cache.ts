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
    return [...this.#files.values()].reduce((sum, { size }) => sum + size, 0);
  }

  async open({
    version,
    source,
    server,
  }: Pick<FoundTable, 'version' | 'source' | 'server'>): Promise<TableFile> {
    const shared = this.#foreground && this.#foreground.#files.get(version);
    if (shared) return shared.file;
    const known = this.#files.get(version);
    const cached = known ?? {
      size: server?.packedSize ?? source.size,
      file: server?.pack() ?? openTable(source),
    };
    this.#files.delete(version);
    this.#files.set(version, cached);
    if (!known) this.#trim(version);
    try {
      return await cached.file;
    } catch (error) {
      this.#files.delete(version);
      throw error;
    }
  }

  /** These files stay until the next call, however large. */
  pin(versions: readonly ContentVersion[]): void {
    this.#pinned = new Set(versions);
  }

  keepOnly(versions: ReadonlySet<ContentVersion>): void {
    for (const version of this.#files.keys()) if (!versions.has(version)) this.#files.delete(version);
    this.#background?.keepOnly(versions);
  }

  #trim(newest: ContentVersion): void {
    let excess = this.bytes - this.#budget;
    for (const [version, { size }] of this.#files) {
      if (excess <= 0) return;
      if (version === newest || this.#pinned.has(version)) continue;
      this.#files.delete(version);
      excess -= size;
    }
  }
}
