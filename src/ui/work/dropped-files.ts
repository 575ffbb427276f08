import type { DroppedFile } from '../../worker/contract';

export interface GatheredFiles {
  readonly files: DroppedFile[];
  /** The paths that the browser would not read. */
  readonly unreadable: string[];
}

export function pickedFiles(files: Iterable<File>): GatheredFiles {
  return {
    files: Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, blob: file })),
    unreadable: [],
  };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a hundred entries at a time, then none.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function gather(entry: FileSystemEntry, into: GatheredFiles): Promise<void> {
  const path = entry.fullPath.replace(/^\//, '');
  try {
    if (entry.isDirectory) {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      await Promise.all(children.filter(({ name }) => name !== '.git').map((child) => gather(child, into)));
    } else {
      const blob = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      into.files.push({ path, blob });
    }
  } catch {
    into.unreadable.push(path);
  }
}

/** Must be called during the drop event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<GatheredFiles> {
  const items = [...transfer.items].filter((item) => item.kind === 'file');
  const sources = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const gathered = pickedFiles(
    sources.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])),
  );
  await Promise.all(sources.flatMap(({ entry }) => (entry?.isDirectory ? [gather(entry, gathered)] : [])));
  return gathered;
}

/** A file is known by its path, so two of one name, as a search window can give, are told apart. */
export function withDistinctPaths(files: readonly DroppedFile[]): DroppedFile[] {
  const counts = new Map<string, number>();
  return files.map(({ path, blob }) => {
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    return { path: count > 1 ? `(${count})/${path}` : path, blob };
  });
}

/** A change file, or a mod's zip with one in it. */
export function mayHoldChanges({ path }: DroppedFile): boolean {
  return /\.(json|zip)$/i.test(path);
}
