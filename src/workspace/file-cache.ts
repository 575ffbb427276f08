import { openTable } from '../formats/open-table';
import type { TableFile } from '../formats/table-file';
import type { FileId } from './input';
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
  readonly #files = new Map<FileId, CachedFile>();
  #pinned: ReadonlySet<FileId> = new Set();

  constructor(budget: number = CACHE_BUDGET_BYTES) {
    this.#budget = budget;
  }

  get bytes(): number {
    return [...this.#files.values()].reduce((sum, { size }) => sum + size, 0);
  }

  async open({ id, source }: Pick<FoundTable, 'id' | 'source'>): Promise<TableFile> {
    const known = this.#files.get(id);
    const cached = known ?? { size: source.size, file: openTable(source) };
    this.#files.delete(id);
    this.#files.set(id, cached);
    if (!known) this.#trim(id);
    try {
      return await cached.file;
    } catch (error) {
      this.#files.delete(id);
      throw error;
    }
  }

  /** The file, if it is in memory. Looking does not count as using it. */
  peek(id: FileId): Promise<TableFile> | undefined {
    return this.#files.get(id)?.file;
  }

  /** These files stay until the next call, however large. */
  pin(ids: readonly FileId[]): void {
    this.#pinned = new Set(ids);
  }

  keepOnly(ids: ReadonlySet<FileId>): void {
    for (const id of this.#files.keys()) if (!ids.has(id)) this.#files.delete(id);
  }

  #trim(newest: FileId): void {
    let excess = this.bytes - this.#budget;
    for (const [id, { size }] of this.#files) {
      if (excess <= 0) return;
      if (id === newest || this.#pinned.has(id)) continue;
      this.#files.delete(id);
      excess -= size;
    }
  }
}
