import { create } from 'zustand';
import type { EditAction, PointerCount } from '../../worker/contract';
import { showMessage } from '../controls/messages';
import { commit, type Committed } from './edit-store';

export interface PointerQuestion {
  readonly action: EditAction;
  readonly pointers: readonly PointerCount[];
  /** Whether to update them. Undefined gives up the action. */
  readonly answer: (updates: boolean | undefined) => void;
}

export const usePointerQuestion = create<{ readonly question?: PointerQuestion }>(() => ({}));

const listeners = new Set<(action: EditAction) => void>();

/** Tells of each action just before it is done. Gives the function that stops it. */
export function beforeEachEdit(listener: (action: EditAction) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function ask(action: EditAction, pointers: readonly PointerCount[]): Promise<boolean | undefined> {
  usePointerQuestion.getState().question?.answer(undefined);
  return new Promise((resolve) => {
    function answer(updates: boolean | undefined): void {
      usePointerQuestion.setState({ question: undefined });
      resolve(updates);
    }
    usePointerQuestion.setState({ question: { action, pointers, answer } });
  });
}

/** Commits, after asking about what points at the rows, and shows the notes. It stays `ask` if the user gave up. */
export async function runEdit(action: EditAction): Promise<Committed> {
  for (const listener of listeners) listener(action);
  let outcome = await commit(action);
  if (outcome.state === 'ask') {
    const updatesPointers = await ask(action, outcome.plan.pointers);
    if (updatesPointers !== undefined) outcome = await commit({ ...action, updatesPointers });
  }
  if (outcome.state === 'done')
    for (const text of outcome.plan.notes) showMessage({ severity: 'warning', text });
  return outcome;
}

/** For an action with no field to show its refusal beside. */
export async function runCommand(action: EditAction): Promise<Committed> {
  const outcome = await runEdit(action);
  if (outcome.state === 'refused' && outcome.failure.kind !== 'cancelled')
    showMessage({ severity: 'error', text: `Nothing was changed. ${outcome.failure.message}` });
  return outcome;
}
