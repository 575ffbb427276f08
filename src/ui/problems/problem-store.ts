import { create } from 'zustand';
import type { Failure, ProblemKind, ProblemsSoFar } from '../../worker/contract';
import { failureOf, untilQuiet, worker } from '../client/worker-client';
import { useWorkspace } from '../work/workspace-store';

/** From the gravest to the slightest, which is the order of a list. */
export const KIND_LABELS: Readonly<Record<ProblemKind, string>> = {
  refused: 'Cannot be opened',
  damage: 'Damage',
  'other-build': 'Another build',
  'wrong-size': 'Wrong size',
  'string-offset': 'Bad string offsets',
  'duplicate-id': 'Duplicate IDs',
  'invalid-text': 'Invalid text',
  'repeated-value': 'Must be unique',
  'too-high': 'Past a limit',
  'missing-row': 'Missing rows',
  layout: 'Layout does not fit',
  archive: 'Archive',
  'missing-item': 'Item not in the client',
  'other-item': 'Item differs in the client',
  'server-differs': 'Overridden by the server',
  'not-applied': 'Statements not applied',
  definitions: 'Definitions',
  'row-order': 'Out of order',
  'fallback-loop': 'Fallback loop',
  'both-lists': 'Enemy and friend',
  'broken-key': 'Keys with no row',
  encrypted: 'Encrypted rows',
};

interface ProblemState extends ProblemsSoFar {
  /** The revision of the open files that this is about. An older result stays until a newer one comes. */
  readonly revision: number;
  readonly failure: Failure | undefined;
}

// After this the checks start anyway, and the worker holds them back while it has other work.
const LONGEST_WAIT_MS = 5000;

export const useProblems = create<ProblemState>(() => ({
  revision: 0,
  problems: [],
  checked: 0,
  total: 0,
  closedTargets: [],
  missingServerFiles: [],
  failure: undefined,
}));

async function checkAll(signal: AbortSignal): Promise<void> {
  const { revision, summary } = useWorkspace.getState();
  const params = { definitionNotices: summary?.definitions.notices ?? [] };
  await untilQuiet(LONGEST_WAIT_MS, signal);
  try {
    for (;;) {
      const found = await worker.call('problems.step', params, { signal, isBackground: true });
      useProblems.setState({ ...found, revision, failure: undefined });
      if (found.checked === found.total) return;
    }
  } catch (error) {
    if (!signal.aborted) useProblems.setState({ revision, failure: failureOf(error) });
  }
}

let running: AbortController | undefined;

useWorkspace.subscribe((state, before) => {
  if (state.revision === before.revision) return;
  running?.abort();
  running = new AbortController();
  void checkAll(running.signal);
});
