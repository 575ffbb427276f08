import { groupBy } from '../../common/collections';
import { FileError } from '../../common/errors';
import { inBatches, type Task } from '../../common/task';
import type { Changeset, TableChange } from '../../edit/changeset';
import { Draft, isChanged, type EditedFile } from '../../edit/draft';
import type { FileCache } from '../file-cache';
import type { FileId } from '../input';
import type { FoundTable } from '../scan-drop';

/** What the edits make of one file, or why they cannot be applied to it. */
export interface FileEdits {
  readonly state?: EditedFile;
  readonly failure?: FileError;
  /** False where the edits cancel out. */
  readonly isChanged: boolean;
}

// Few enough that a long history lets other messages in while it is replayed.
const CHANGES_PER_BATCH = 16;

function asFailure(error: unknown): FileError {
  if (error instanceof FileError) return error;
  throw error;
}

/** A session's edited files. Each holds its original too, which the user may soon overwrite on disk. */
export class Drafts {
  readonly #files: FileCache;
  #drafts = new Map<FileId, Draft>();
  #spare: { readonly id: FileId; readonly draft: Draft } | undefined;

  constructor(files: FileCache) {
    this.#files = files;
  }

  /** Copies a file that is likely to be edited next. */
  async prepare(file: FoundTable): Promise<void> {
    if (this.#drafts.has(file.id)) return;
    const original = await this.#files.open(file);
    if (this.#drafts.has(file.id) || this.#spare?.id === file.id) return;
    this.#spare = { id: file.id, draft: new Draft(original) };
    this.#spare.draft.prepare();
  }

  /**
   * Does all the waiting that these edits need, and changes nothing in use. The function that it gives puts them
   * into effect at once. Edits to files that are not `found` are passed over.
   */
  async load(
    edits: readonly Changeset[],
    found: readonly FoundTable[],
    task: Task,
  ): Promise<() => ReadonlyMap<FileId, FileEdits>> {
    const changesByFile = groupBy(
      edits.flatMap(({ tables }) => tables),
      ({ file }) => file,
    );
    const loaded = new Map<FileId, Draft | FileError>();
    for (const file of found) {
      const changes = changesByFile.get(file.id);
      const draft =
        this.#drafts.get(file.id) ?? (changes && (await this.#replay(file, changes, task).catch(asFailure)));
      if (draft) loaded.set(file.id, draft);
    }

    return () => {
      if (!found.some(({ id }) => id === this.#spare?.id)) this.#spare = undefined;
      this.#drafts = new Map();
      const result = new Map<FileId, FileEdits>();
      for (const [id, draft] of loaded) {
        try {
          if (draft instanceof FileError) throw draft;
          this.#drafts.set(id, draft);
          draft.moveTo(changesByFile.get(id) ?? []);
          result.set(id, { state: draft.state, isChanged: isChanged(draft.state.counts) });
        } catch (error) {
          result.set(id, { failure: asFailure(error), isChanged: true });
        }
      }
      return result;
    };
  }

  async #replay(file: FoundTable, changes: readonly TableChange[], task: Task): Promise<Draft> {
    const spare = this.#spare?.id === file.id ? this.#spare.draft : undefined;
    if (spare) this.#spare = undefined;
    const draft = spare ?? new Draft(await this.#files.open(file));
    await inBatches(changes.length, CHANGES_PER_BATCH, task, (_, to) => draft.moveTo(changes.slice(0, to)));
    return draft;
  }
}
