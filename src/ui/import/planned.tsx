/** What the dialogs share that show a changeset before it is made. */
import type { ReactElement } from 'react';
import type { Changeset } from '../../worker/contract';
import type { CallOptions } from '../client/worker-client';
import { DialogActions } from '../controls/popups';
import { commitChangeset } from '../editing/edit-store';
import { reportStep } from '../editing/run-edit';
import { useLoad, type Query } from '../work/use-query';
import { useWorkspace } from '../work/workspace-store';
import '../editing/editing.css';
import './import.css';

export interface Planned<Plan> extends Query<Plan> {
  /** Makes a changeset of the plan one undo step, and says so. */
  readonly apply: (changeset: Changeset, report: string) => Promise<void>;
}

export function usePlanned<Plan>(
  key: string | undefined,
  load: (options: CallOptions) => Promise<Plan>,
): Planned<Plan> {
  const query = useLoad(key, async (options) => ({
    edits: useWorkspace.getState().edits,
    plan: await load(options),
  }));
  async function apply(changeset: Changeset, report: string): Promise<void> {
    // A changeset suits only the tables that it was made on.
    const isCurrent = (): boolean => useWorkspace.getState().edits === query.data?.edits;
    const isDone = await commitChangeset(() => Promise.resolve(isCurrent() ? changeset : undefined));
    reportStep(isDone ? report : 'Nothing was changed.', isDone ? 'info' : 'warning');
  }
  return { ...query, data: query.failure ? undefined : query.data?.plan, apply };
}

interface ActionsProps {
  readonly planned: Planned<unknown>;
  readonly changeset: Changeset | undefined;
  readonly report: string;
  readonly onClose: () => void;
}

export function PlanActions({ planned, changeset, report, onClose }: ActionsProps): ReactElement {
  function apply(): void {
    onClose();
    if (changeset) void planned.apply(changeset, report);
  }
  return (
    <DialogActions
      busy={planned.isPending && { label: 'Reading', progress: planned.progress }}
      onCancel={onClose}
    >
      <button
        type="button"
        className="button primary"
        disabled={!changeset || planned.isPending}
        onClick={apply}
      >
        Apply
      </button>
    </DialogActions>
  );
}
