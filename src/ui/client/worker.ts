import { WorkerClient } from './worker-client';

export const worker: WorkerClient = new WorkerClient(
  () => new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' }),
);
