import { create } from 'zustand';
import type { ProblemsSoFar } from '../../worker/api/problems';
import type { Failure } from '../../worker/protocol';
import { worker } from '../client/worker';
import { failureOf } from '../client/worker-error';
import { useRouter } from '../routing/router';
import { useWorkspace } from '../workspace/workspace-store';

interface ProblemState extends ProblemsSoFar {
  /** The revision of the open files that this is about. An older result stays until a newer one comes. */
  readonly revision: number;
  readonly failure: Failure | undefined;
}

// Long enough for a view to ask for its first rows, and for its rows to ask for theirs.
const QUIET_MS = 400;

export const useProblems = create<ProblemState>(() => ({
  revision: 0,
  problems: [],
  checked: 0,
  total: 0,
  closedTargets: [],
  failure: undefined,
}));

async function untilQuiet(signal: AbortSignal): Promise<void> {
  while (useRouter.getState().route.path[0] !== 'problems' && !signal.aborted) {
    await new Promise((resolve) => {
      setTimeout(resolve, QUIET_MS);
    });
    if (worker.isIdle) return;
  }
}

async function checkAll(signal: AbortSignal): Promise<void> {
  const { revision, summary } = useWorkspace.getState();
  const params = { definitionNotices: summary?.definitions.notices ?? [] };
  await untilQuiet(signal);
  try {
    for (;;) {
      const found = await worker.call('problems.step', params, { signal });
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
