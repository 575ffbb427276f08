import { create } from 'zustand';
import type { ProblemsSoFar } from '../../worker/api/problems';
import type { Failure } from '../../worker/protocol';
import { untilQuiet } from '../client/quiet';
import { worker } from '../client/worker';
import { failureOf } from '../client/worker-error';
import { useWorkspace } from '../workspace/workspace-store';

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
