import { create } from 'zustand';
import { pause } from '../../common/task';
import type {
  Changeset,
  Choices,
  Drop,
  FileChoices,
  FileId,
  Side,
  TableSummary,
  WorkspaceSummary,
} from '../../worker/contract';
import { inTurn, worker, type CallOptions } from '../client/worker-client';
import { runJob } from '../controls/messages';

export interface OpenWork {
  readonly drops: readonly Drop[];
  readonly choices: Choices;
  /** The undo steps that are done, oldest first. */
  readonly edits: readonly Changeset[];
  /** Those that were undone, with the next to redo last. */
  readonly undone: readonly Changeset[];
}

export type History = Pick<OpenWork, 'edits' | 'undone'>;

interface WorkspaceState extends OpenWork {
  /** What the worker made of the drops and choices; undefined until the first of them. */
  readonly summary: WorkspaceSummary | undefined;
  /** Rises with every summary, so that all that was asked before is asked again. */
  readonly revision: number;
}

export const NOTHING_OPEN: OpenWork = {
  drops: [],
  choices: { files: {}, shown: {}, closed: [] },
  edits: [],
  undone: [],
};
/** What was said of one set of files must not be taken for the next. */
const NO_SET_CHOICES: Partial<Choices> = {
  build: undefined,
  localeFolder: undefined,
  archiveOrder: undefined,
  looseBelow: undefined,
  baselineBelow: undefined,
};
const NO_TABLES: readonly TableSummary[] = [];

export const useWorkspace = create<WorkspaceState>(() => ({
  ...NOTHING_OPEN,
  summary: undefined,
  revision: 0,
}));

export function appFolder(): string {
  return new URL('.', document.baseURI).href;
}

/** After a change that `isQuiet`, views ask nothing again unless the drops turn out to hold other files. */
type WorkChange = (Partial<OpenWork> & { readonly isQuiet?: boolean }) | undefined;

interface ChangeOptions {
  readonly isHidden?: boolean;
  /** Runs before anything is drawn of the new state. */
  readonly onChanged?: (summary: WorkspaceSummary) => void;
}

type EditFollower = (edits: History['edits']) => Promise<unknown>;

const followers = new Set<EditFollower>();
const FOLLOWERS_MS = 40;

/**
 * Lets a view fetch what it will show of new edits, which the worker has and the store gets a moment later. Both are
 * then drawn in one frame. Gives the function that stops it.
 */
export function beforeShowingEdits(follower: EditFollower): () => void {
  followers.add(follower);
  return () => followers.delete(follower);
}

function untilFollowed(edits: History['edits']): Promise<unknown> {
  const followed = Promise.allSettled([...followers].map((follow) => follow(edits)));
  return Promise.race([followed, pause(FOLLOWERS_MS)]);
}

/** Changes apply in turn. One that gives undefined, fails or is cancelled leaves all as it was. */
export function changeWork(
  label: string,
  change: (work: OpenWork, options: CallOptions) => WorkChange | Promise<WorkChange>,
  { isHidden, onChanged }: ChangeOptions = {},
): Promise<WorkspaceSummary | undefined> {
  return inTurn(() =>
    runJob(
      label,
      async (options) => {
        const current = useWorkspace.getState();
        const changed = await change(current, options);
        if (!changed) return undefined;
        const { drops, choices, edits, undone } = { ...current, ...changed };
        const summary = await worker.sync({ drops, choices, edits, baseUrl: appFolder() }, options);
        if (changed.isQuiet && JSON.stringify(summary.drops) === JSON.stringify(current.summary?.drops)) {
          useWorkspace.setState({ drops });
          return summary;
        }
        if (edits !== current.edits && drops === current.drops) await untilFollowed(edits);
        const isAllClosed = summary.main.tables.length === 0 && !!current.summary?.main.tables.length;
        useWorkspace.setState(({ revision }) => ({
          drops,
          choices: isAllClosed ? { ...choices, ...NO_SET_CHOICES } : choices,
          edits,
          undone,
          summary,
          revision: revision + 1,
        }));
        onChanged?.(summary);
        return summary;
      },
      { isHidden },
    ),
  );
}

/** Other files keep their changes, also those made in the same step. */
export function withoutEditsTo({ edits, undone }: History, isGone: (file: FileId) => boolean): History {
  const without = (steps: readonly Changeset[]): Changeset[] =>
    steps.flatMap((step) => {
      const tables = step.tables.filter(({ file }) => !isGone(file));
      if (tables.length === step.tables.length) return step;
      return tables.length > 0 ? { ...step, tables } : [];
    });
  return { edits: without(edits), undone: without(undone) };
}

export function choose(change: (choices: Choices) => Partial<Choices>): void {
  void changeWork('Applying the choice', ({ choices }) => ({ choices: { ...choices, ...change(choices) } }));
}

export function chooseForFile(id: FileId, change: (choices: FileChoices) => FileChoices): void {
  choose(({ files }) => ({ files: { ...files, [id]: { ...files[id], ...change(files[id] ?? {}) } } }));
}

/** These tables follow the load order again. */
export function withWinners(shown: Choices['shown'], tables: readonly TableSummary[]): Choices['shown'] {
  const keys = new Set(tables.map(({ name }) => name.toLowerCase()));
  return Object.fromEntries(Object.entries(shown).filter(([key]) => !keys.has(key)));
}

export function useRevision(): number {
  return useWorkspace((state) => state.revision);
}

export function useTables(side: Side = 'main'): readonly TableSummary[] {
  return useWorkspace((state) => state.summary?.[side].tables ?? NO_TABLES);
}

/** By name, in any letter case. */
export function useTableSummary(name: string): TableSummary | undefined {
  return useTables().find((table) => table.name.toLowerCase() === name.toLowerCase());
}

/** Whether a dump has `_dbc` rows for this client table. */
export function useHasServerRows(name: string): boolean {
  return Boolean(useTableSummary(`world.${name}_dbc`)?.active.rowCount);
}
