import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';

export type FolderKind = 'server' | 'client';

/** A folder on disk that the user has chosen to write mods into. */
export interface ChosenFolder {
  readonly handle: FileSystemDirectoryHandle;
  /** The SHA-256 of what was last written there, by path in lower case. */
  readonly written: Readonly<Record<string, string>>;
}

interface Stores extends DBSchema {
  folders: { key: FolderKind; value: ChosenFolder };
}

const DATABASE = 'dbc-viewer-folders';

/** Where storage is blocked, the folder is simply asked for each time. */
async function withDatabase<Result>(
  run: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB<Stores>(DATABASE, 1, {
      upgrade: (created) => void created.createObjectStore('folders'),
    });
    return await run(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export function recallFolder(kind: FolderKind): Promise<ChosenFolder | undefined> {
  return withDatabase((database) => database.get('folders', kind));
}

export async function rememberFolder(kind: FolderKind, folder: ChosenFolder): Promise<void> {
  await withDatabase((database) => database.put('folders', folder, kind));
}

export function forgetFolders(): Promise<void> {
  return deleteDB(DATABASE);
}
