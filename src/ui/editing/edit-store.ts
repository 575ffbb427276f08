import type { Changeset, EditAction, EditPlan, Failure, FileId } from '../../worker/contract';
import { failureOf, worker, type CallOptions } from '../client/worker-client';
import { changeWork, useTables, useWorkspace, withoutEditsTo } from '../work/workspace-store';

export type Committed =
  /** `ask`: nothing is done until the action says whether `plan.pointers` are updated. */
  | { readonly state: 'done' | 'unchanged' | 'ask'; readonly plan: EditPlan }
  | { readonly state: 'refused'; readonly failure: Failure };

const NOT_APPLIED: Failure = { kind: 'cancelled', message: 'The change was not made.' };

/**
 * Makes a changeset the newest undo step. `make` runs once the changes before it are done, so it sees the tables
 * as they will be. Gives false if it made none, failed or was cancelled.
 */
export async function commitChangeset(
  make: (options: CallOptions) => Promise<Changeset | undefined>,
): Promise<boolean> {
  const summary = await changeWork('Editing', async ({ edits }, options) => {
    const changeset = await make(options);
    return changeset && { edits: [...edits, changeset], undone: [] };
  });
  return summary !== undefined;
}

/** Never rejects, and shows no message for a refusal: that belongs beside the field. */
export async function commit(action: EditAction): Promise<Committed> {
  let outcome: Committed = { state: 'refused', failure: NOT_APPLIED };
  let planned: EditPlan | undefined;
  const isDone = await commitChangeset(async (options) => {
    try {
      planned = await worker.call('edit.plan', { action }, options);
    } catch (error) {
      outcome = { state: 'refused', failure: failureOf(error) };
      return undefined;
    }
    const asks = planned.pointers.length > 0 && action.updatesPointers === undefined;
    if (planned.changeset && !asks) return planned.changeset;
    outcome = { state: asks ? 'ask' : 'unchanged', plan: planned };
    return undefined;
  });
  return isDone && planned ? { state: 'done', plan: planned } : outcome;
}

export async function undo(): Promise<void> {
  await changeWork('Undoing', ({ edits, undone }) =>
    edits.length > 0 ? { edits: edits.slice(0, -1), undone: [...undone, ...edits.slice(-1)] } : undefined,
  );
}

export async function redo(): Promise<void> {
  await changeWork('Redoing', ({ edits, undone }) =>
    undone.length > 0 ? { edits: [...edits, ...undone.slice(-1)], undone: undone.slice(0, -1) } : undefined,
  );
}

/** Takes these files' changes out of the history, for good. Other files keep theirs. */
export async function discardEdits(files: readonly FileId[]): Promise<void> {
  await changeWork('Discarding edits', (work) => withoutEditsTo(work, (file) => files.includes(file)));
}

/** The labels of the steps that Undo and Redo would take. */
export function useHistory(): { undoLabel: string | undefined; redoLabel: string | undefined } {
  return {
    undoLabel: useWorkspace(({ edits }) => edits.at(-1)?.label),
    redoLabel: useWorkspace(({ undone }) => undone.at(-1)?.label),
  };
}

/** Whether there is something to compare with: a baseline, or else the dropped files under some edits. */
export function useHasBefore(table?: string): boolean {
  const [open, baseline] = [useTables(), useTables('baseline')];
  const edited = open.filter(({ edits }) => edits !== undefined);
  if (baseline.length === 0) return edited.length > 0;
  return [...baseline, ...edited].some(({ name }) => table === undefined || name === table);
}
