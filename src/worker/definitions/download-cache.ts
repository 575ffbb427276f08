import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export interface CachedFile {
  readonly bytes: Uint8Array;
  /** Milliseconds since 1970. */
  readonly fetchedAt: number;
}

interface CacheSchema extends DBSchema {
  files: { key: string; value: CachedFile };
}

/** Downloaded files by path. Where storage is blocked or full, it is merely forgetful. */
export interface DownloadCache {
  get(path: string): Promise<CachedFile | undefined>;
  /** Whether the file was stored. */
  put(path: string, file: CachedFile): Promise<boolean>;
}

const DATABASE = 'dbc-viewer-definitions';
/** Raise it when `CachedFile` changes; what older versions stored is then discarded. */
const FORMAT_VERSION = 1;

function openDatabase(): Promise<IDBPDatabase<CacheSchema>> {
  return new Promise((resolve, reject) => {
    const opening = openDB<CacheSchema>(DATABASE, FORMAT_VERSION, {
      upgrade(database): void {
        for (const store of Array.from(database.objectStoreNames)) database.deleteObjectStore(store);
        database.createObjectStore('files');
      },
      blocked: () => reject(new Error('Another tab holds an older cache open.')),
      blocking: () => void opening.then((database) => database.close()),
    });
    opening.then(resolve, reject);
  });
}

export function createDownloadCache(): DownloadCache {
  const database = openDatabase().catch(() => undefined);
  async function attempt<Result>(
    act: (open: IDBPDatabase<CacheSchema>) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      const open = await database;
      return open && (await act(open));
    } catch {
      return undefined;
    }
  }
  return {
    get: (path) => attempt((open) => open.get('files', path)),
    put: async (path, file) => (await attempt((open) => open.put('files', file, path))) !== undefined,
  };
}
