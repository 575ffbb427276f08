import { create } from 'zustand';
import type { EditAction, PointerCount } from '../../worker/contract';
import { showMessage, withdrawMessage } from '../controls/messages';
import type { Severity } from '../controls/notice-bar';
import { commit, type Committed } from './edit-store';

export interface PointerQuestion {
  readonly action: EditAction;
  readonly pointers: readonly PointerCount[];
  /** Whether to update them. Undefined gives up the action. */
  readonly answer: (updates: boolean | undefined) => void;
}

export const usePointerQuestion = create<{ readonly question?: PointerQuestion }>(() => ({}));

/** It may give a function that takes back what it did, which runs if the action changes nothing. */
type EditListener = (action: EditAction) => (() => void) | undefined;

const listeners = new Set<EditListener>();
let lastReport = '';

/** Says what the last step did. The next step takes it away, as it may no longer hold. */
export function reportStep(text: string, severity: Severity = 'info'): void {
  withdrawMessage(lastReport);
  lastReport = text;
  showMessage({ severity, text });
}

/** Tells of each action just before it is done. Gives the function that stops it. */
export function beforeEachEdit(listener: EditListener): () => void {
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
  const takeBacks = [...listeners].map((listener) => listener(action));
  withdrawMessage(lastReport);
  let outcome = await commit(action);
  if (outcome.state === 'ask') {
    const updatesPointers = await ask(action, outcome.plan.pointers);
    if (updatesPointers !== undefined) outcome = await commit({ ...action, updatesPointers });
  }
  if (outcome.state === 'done')
    for (const text of outcome.plan.notes) showMessage({ severity: 'warning', text });
  else for (const takeBack of takeBacks) takeBack?.();
  return outcome;
}

/** For an action with no field to show its refusal beside. */
export async function runCommand(action: EditAction): Promise<Committed> {
  const outcome = await runEdit(action);
  if (outcome.state === 'refused' && outcome.failure.kind !== 'cancelled')
    reportStep(`Nothing was changed. ${outcome.failure.message}`, 'error');
  return outcome;
}
