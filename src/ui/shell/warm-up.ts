import { untilQuiet, worker } from '../client/worker-client';
import { appFolder, useWorkspace } from '../work/workspace-store';

const LONGEST_WAIT_MS = 1000;

async function loadTableTools(): Promise<void> {
  await untilQuiet(LONGEST_WAIT_MS);
  await Promise.all([
    worker.call('workspace.prepareQueries', {}),
    import('../columns/column-menu'),
    import('../columns/columns-panel'),
    import('../palette/command-palette'),
  ]);
}

/** Loads code a step ahead of the user: what a drop needs now, and what a table needs once one shows. */
export function warmUp(): void {
  worker.call('workspace.prepare', { baseUrl: appFolder() }).catch(console.error);
  const stop = useWorkspace.subscribe(() => {
    stop();
    loadTableTools().catch(console.error);
  });
}
