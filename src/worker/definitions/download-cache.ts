import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface CachedFile {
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
/** If `CachedFile` must change, raise this and convert the files in `upgrade`: the user may be offline. */
const FORMAT_VERSION = 1;

function openDatabase(): Promise<IDBPDatabase<CacheSchema>> {
  return new Promise((resolve, reject) => {
    const opening = openDB<CacheSchema>(DATABASE, FORMAT_VERSION, {
      upgrade(database, oldVersion): void {
        if (oldVersion < 1) database.createObjectStore('files');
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

export async function clearDownloadCache(): Promise<void> {
  const database = await openDatabase().catch(() => undefined);
  // Emptying leaves it usable for other tabs. Only one that cannot be opened, being newer, is deleted.
  if (!database) return deleteDB(DATABASE);
  return database.clear('files').finally(() => database.close());
}
