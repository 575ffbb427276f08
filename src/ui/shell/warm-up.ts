import { useEffect } from 'react';
import { measureAhead } from '../cells/measure';
import { untilQuiet, worker } from '../client/worker-client';
import { appFolder, useTableSummary, useWorkspace } from '../work/workspace-store';

const LONGEST_WAIT_MS = 1000;
// Long enough for what is on screen to be painted.
const PREPARE_AFTER_MS = 100;

async function loadTableTools(): Promise<void> {
  await untilQuiet(LONGEST_WAIT_MS);
  await Promise.all([
    worker.call('workspace.prepareQueries', {}),
    import('../filter/filter-hints'),
    import('../record/record-panel'),
    import('../columns/column-menu'),
    import('../columns/columns-panel'),
    import('../palette/command-palette'),
  ]);
}

/** A drag and a file dialog do not tell which files are coming, but they leave time to fetch the tables of all. */
function loadThemesAhead(): void {
  const listening = new AbortController();
  function load({ type, target }: Event): void {
    if (type === 'click' && !(target instanceof HTMLInputElement && target.type === 'file')) return;
    listening.abort();
    // A failure is reported by the drop, if it needs them.
    worker.call('workspace.prepareThemes', {}).catch(() => undefined);
  }
  for (const type of ['dragenter', 'click'])
    window.addEventListener(type, load, { capture: true, signal: listening.signal });
}

/** Loads code a step ahead of the user: what a drop needs now, and what a table needs once one shows. */
export function warmUp(): void {
  worker.call('workspace.prepare', { baseUrl: appFolder() }).catch(console.error);
  loadThemesAhead();
  // The first measuring of text loads fonts.
  setTimeout(measureAhead, PREPARE_AFTER_MS);
  const stop = useWorkspace.subscribe(() => {
    stop();
    loadTableTools().catch(console.error);
  });
}

/** Whoever opens FactionTemplate is likely to want the matrix, so its code and tables are fetched ahead. */
export function usePreparedFactions(): void {
  const isOpen = useTableSummary('FactionTemplate') !== undefined;
  useEffect(() => {
    if (!isOpen) return undefined;
    // A failure is reported by the view, if it is ever opened.
    const prepare = (): void =>
      void Promise.allSettled([
        import('../factions/factions-view'),
        import('../factions/prepare').then(({ prepareMatrix }) => prepareMatrix()),
      ]);
    const timer = setTimeout(prepare, PREPARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
}
