import type { TableFile } from '../../formats/table-file';
import type { Task } from '../../query/task';
import type { Request } from '../protocol';
import { CACHE_BUDGET_BYTES, FileCache } from '../workspace/file-cache';
import type { FoundTable } from '../workspace/scan-drop';

// Half a frame, so that a request that arrives meanwhile is not noticeably late.
const SLICE_MS = 8;
const RETRY_MS = 20;

/** Uses what the views have in memory, and keeps the rest apart so that it pushes none of their files out. */
export class BackgroundFiles extends FileCache {
  readonly #foreground: FileCache;

  constructor(foreground: FileCache) {
    super(CACHE_BUDGET_BYTES / 2);
    this.#foreground = foreground;
  }

  override open(table: Pick<FoundTable, 'id' | 'source'>): Promise<TableFile> {
    return this.#foreground.peek(table.id) ?? super.open(table);
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
  });
}

/** A task that stands still at its checkpoints for as long as any other request runs. */
export function backgroundTask({ task, isAlone }: Pick<Request, 'task' | 'isAlone'>): Task {
  let sliceStart = performance.now();
  return {
    async checkpoint() {
      if (isAlone() && performance.now() - sliceStart < SLICE_MS) return;
      await pause(0);
      while (!isAlone() && !task.signal.aborted) await pause(RETRY_MS);
      task.signal.throwIfAborted();
      sliceStart = performance.now();
    },
  };
}
