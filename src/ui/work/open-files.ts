import { create } from 'zustand';
import { randomId } from '../../common/random-id';
import type { Drop, Side, TableSummary, WorkspaceSummary } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { countOf } from '../../common/wording';
import { runJob, showMessage } from '../controls/messages';
import { href, tableHref } from '../routing/route';
import { navigate, useRouter } from '../routing/router';
import { mayHoldChanges, withDistinctPaths, type GatheredFiles } from './dropped-files';
import { changeWork, useWorkspace, withWinners } from './workspace-store';

const NAMED_ITEMS = 4;
const MANY_FILES = 50;
const FIRST_TABLE = 'FactionTemplate';

/** How many drops are on their way in. */
export const useOpening = create<number>(() => 0);

function tablesFrom(drop: Drop, summary: WorkspaceSummary): TableSummary[] {
  return summary[drop.side].tables.filter((table) => table.active.dropId === drop.id);
}

/** Gives whether the user was on the start page. Any other view may be the very one that asked for these files. */
function leaveStartPage(drop: Drop, summary: WorkspaceSummary): boolean {
  if (useRouter.getState().route.path.length > 0) return false;
  const shown = tablesFrom(drop, summary);
  const first =
    shown.find((table) => table.name === FIRST_TABLE) ?? shown.find((table) => table.layout) ?? shown[0];
  // No table of a whole database stands for the rest, and reading a large one takes time and memory.
  const isDatabase =
    first?.layout?.source === 'server' ? shown.length > 1 : !first && summary.main.dumpCount > 0;
  if (isDatabase) navigate(href(['files']));
  else if (first) navigate(tableHref(first.name));
  return true;
}

function isOnScreen([only, ...others]: readonly TableSummary[]): boolean {
  const subject = useRouter.getState().route.path[1];
  return only !== undefined && others.length === 0 && subject?.toLowerCase() === only.name.toLowerCase();
}

async function openDrop(drop: Drop): Promise<boolean> {
  const earlier = useWorkspace.getState().summary;
  let wasOnStartPage = false;
  const summary = await changeWork('Opening files', ({ drops }) => ({ drops: [...drops, drop] }), {
    onChanged: (changed) => (wasOnStartPage = leaveStartPage(drop, changed)),
  });
  if (!summary) return false;
  // A copy that the user picked must not hide the newer file that replaces it.
  const replaced = summary.main.tables.filter(
    ({ active, winnerId }) => active.id !== winnerId && winnerId.startsWith(`${drop.id}/`),
  );
  // Only tables take the place of shadowed copies as the baseline.
  const isNewBaseline =
    drop.side === 'baseline' &&
    useWorkspace.getState().choices.baselineBelow !== undefined &&
    summary.drops.some(({ id, fileIds, emptyFiles }) => id === drop.id && fileIds.length > emptyFiles.length);
  if (replaced.length > 0 || isNewBaseline) {
    await changeWork('Opening files', ({ choices }) => ({
      choices: {
        ...choices,
        shown: withWinners(choices.shown, replaced),
        baselineBelow: isNewBaseline ? undefined : choices.baselineBelow,
      },
    }));
  }
  const latest = useWorkspace.getState().summary ?? summary;
  const isSeen = wasOnStartPage || drop.side === 'baseline' || isOnScreen(tablesFrom(drop, latest));
  (await import('./report-drop')).reportDrop(drop, latest, earlier, isSeen);
  return true;
}

async function addDrop(content: Omit<Drop, 'id'>): Promise<void> {
  const drop = { ...content, id: randomId() };
  const open = (): Promise<boolean> => openDrop(drop);
  if (!useWorkspace.getState().summary?.editedFiles.length) await open();
  else await (await import('./replace-edited')).openOverEdits(drop, open);
}

async function openGathered({ files, unreadable }: GatheredFiles, side: Side): Promise<void> {
  if (unreadable.length > 0) {
    const names = unreadable.slice(0, NAMED_ITEMS).join(', ');
    showMessage({
      severity: 'error',
      text: `The browser could not read ${countOf(unreadable.length, 'item')}: ${names}.`,
    });
  }
  // Handing over this many takes a while, in which the worker can fetch their tables. The drop reports a failure.
  if (files.length > MANY_FILES) worker.call('workspace.prepareThemes', {}).catch(() => undefined);
  const distinct = withDistinctPaths(files);
  const open = (rest: Drop['files']): Promise<void> => addDrop({ side, files: rest });
  if (side === 'main' && files.some(mayHoldChanges))
    await (await import('./incoming')).openWithChangeFiles(distinct, open);
  else await open(distinct);
}

/** `files` may still be being gathered, which takes a while for a whole client. */
export async function openFiles(
  files: GatheredFiles | Promise<GatheredFiles>,
  side: Side = 'main',
): Promise<void> {
  useOpening.setState((count) => count + 1);
  try {
    await openGathered(await files, side);
  } finally {
    useOpening.setState((count) => count - 1);
  }
}

export async function openSample(): Promise<void> {
  const files = await runJob('Writing the sample', () => worker.call('sample.files', {}));
  if (files) await addDrop({ side: 'main', files, isSample: true });
}
