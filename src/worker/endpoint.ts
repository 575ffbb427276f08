import { transfer } from 'comlink';
import { EditError, FileError } from '../common/errors';
import { FilterError } from '../query/filter/syntax';
import { API_MODULES } from './api/index';
import { CancelledError, createTask, InterruptedError, type CancellableTask } from '../common/task';
import type { Failure, Method, Request, WorkerEndpoint } from './protocol';
import { Session } from '../workspace/session';

function toFailure(error: unknown): Failure {
  if (error instanceof CancelledError) return { kind: 'cancelled', message: error.message };
  if (error instanceof FileError) return { kind: error.kind, message: error.message };
  if (error instanceof EditError)
    return { kind: 'edit', message: error.message, suggestion: error.suggestion };
  if (error instanceof FilterError) {
    const { message, start, end, fix } = error;
    return { kind: 'filter', message, mistake: { start, end, fix } };
  }
  console.error(error);
  return { kind: 'internal', message: error instanceof Error ? error.message : String(error) };
}

async function dispatch(method: Method, request: Request, params: unknown): Promise<unknown> {
  const [moduleName = '', member = ''] = method.split('.');
  const modules: Record<string, (() => Promise<Record<string, unknown>>) | undefined> = API_MODULES;
  const handler = (await modules[moduleName]?.())?.[member];
  if (typeof handler !== 'function') throw new Error(`The worker has no method ${method}.`);
  return Reflect.apply(handler, undefined, [request, params]);
}

export function createEndpoint(): WorkerEndpoint {
  const session = new Session(async (appBase) =>
    (await import('./definitions/web-folders')).openWebFolders({ appBase }),
  );
  const tasks = new Map<number, CancellableTask>();
  let reportProgress: ((callId: number, fraction: number) => void) | undefined;

  return {
    async run(callId, method, params) {
      const task = createTask((fraction) => reportProgress?.(callId, fraction));
      tasks.set(callId, task);
      try {
        for (;;) {
          const { workspace, edits } = session;
          const request: Request = {
            session,
            workspace,
            task,
            isAlone: () => tasks.size === 1,
            handedOver: [],
          };
          const [outcome] = await Promise.allSettled([dispatch(method, request, params)]);
          // An edit changes bytes in place, so work that it overtook may have read some of each version.
          const isOvertaken = session.edits !== edits && method !== 'workspace.sync';
          const wasInterrupted = outcome.status === 'rejected' && outcome.reason instanceof InterruptedError;
          if ((isOvertaken || wasInterrupted) && !task.signal.aborted) continue;
          if (outcome.status === 'rejected') throw outcome.reason;
          return transfer({ result: outcome.value }, request.handedOver);
        }
      } catch (error) {
        return { failure: toFailure(error) };
      } finally {
        tasks.delete(callId);
      }
    },
    cancel: (callId) => tasks.get(callId)?.cancel(),
    ping: () => undefined,
    onProgress(listener) {
      reportProgress = listener;
    },
  };
}
