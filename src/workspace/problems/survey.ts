import { FileError } from '../../common/errors';
import type { CancellableTask, Task } from '../../common/task';
import type { TableFile } from '../../formats/table-file';
import { CACHE_BUDGET_BYTES, FileCache } from '../file-cache';
import type { Side } from '../input';
import type { FoundTable } from '../scan-drop';
import { Workspace } from '../workspace';
import { reportOn, type TableReader, type TableReport } from './table-problems';

// Half a frame, so that a request that arrives meanwhile is not noticeably late.
const SLICE_MS = 8;
const RETRY_MS = 20;

/** Uses what the views have in memory, and keeps the rest apart so that it pushes none of their files out. */
class BackgroundFiles extends FileCache {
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
export function backgroundTask({ task, isAlone }: { task: CancellableTask; isAlone: () => boolean }): Task {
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

/** Something that a report was worked out from, which can be looked up in any workspace. */
type Input = (workspace: Workspace) => readonly unknown[];

interface KeptReport extends TableReport {
  readonly inputs: readonly Input[];
  readonly values: readonly unknown[];
}

const HAS_BASELINE: Input = ({ parts }) => [parts.baseline.entries.size > 0];

/** All that decides how a table is read. The locale does not: every slot is checked. */
function tableInput(name: string, side: Side): Input {
  return (workspace) => {
    const id = workspace.entry(name, side)?.active.id;
    if (id === undefined) return [id];
    const { definitions, folder, chosenBuild } = workspace.matchOptions(side);
    const key = name.toLowerCase();
    const settings = JSON.stringify([workspace.parts.choices.files[id], folder, chosenBuild]);
    return [id, settings, definitions.dropped.get(key), definitions.wowdbdefs.get(key)];
  };
}

function stillHolds({ inputs, values }: KeptReport, workspace: Workspace): boolean {
  return inputs.flatMap((input) => input(workspace)).every((value, at) => value === values[at]);
}

/** The checks of every table of one workspace, a table at a time. */
export class Survey {
  readonly workspace: Workspace;
  readonly names: readonly string[];
  readonly #background: Workspace;
  readonly #reports = new Map<string, KeptReport>();

  /** Takes over each report of the earlier survey whose inputs have not changed. */
  constructor(workspace: Workspace, earlier?: Survey) {
    this.workspace = workspace;
    this.names = workspace.tableNames();
    this.#background = new Workspace({
      ...workspace.parts,
      files: new BackgroundFiles(workspace.parts.files),
    });
    for (const name of this.names) {
      const report = earlier && earlier.#reports.get(name);
      if (report && stillHolds(report, workspace)) this.#reports.set(name, report);
    }
  }

  /** Of the tables that are checked so far. */
  get reports(): TableReport[] {
    return this.names.flatMap((name) => this.#reports.get(name) ?? []);
  }

  /** False once there is none left. */
  async checkNext(task: Task): Promise<boolean> {
    const name = this.names.find((candidate) => !this.#reports.has(candidate));
    if (name !== undefined) this.#reports.set(name, await this.#check(name, task));
    const isDone = this.#reports.size === this.names.length;
    if (isDone) this.#background.parts.files.keepOnly(new Set());
    return !isDone;
  }

  async #check(name: string, task: Task): Promise<KeptReport> {
    const workspace = this.#background;
    const inputs: Input[] = [];
    const read: TableReader = async (table, side) => {
      inputs.push(tableInput(table, side));
      if (!workspace.entry(table, side)) return undefined;
      await task.checkpoint(0);
      return workspace.table(table, side).catch((error: unknown) => {
        if (error instanceof FileError) return error;
        throw error;
      });
    };
    const hasBaseline = (): boolean => {
      inputs.push(HAS_BASELINE);
      return HAS_BASELINE(workspace).includes(true);
    };
    const report = await reportOn(name, read, hasBaseline, task);
    return { ...report, inputs, values: inputs.flatMap((input) => input(workspace)) };
  }
}
