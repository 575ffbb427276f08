import type { Drop, DropSummary, Side, TableSummary, WorkspaceSummary } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { countOf, joinPresent } from '../../common/wording';
import { runJob, showMessage } from '../controls/messages';
import { href, tableHref } from '../routing/route';
import { navigate, useRouter } from '../routing/router';
import { withDistinctPaths, type GatheredFiles } from './dropped-files';
import { changeWork, useWorkspace, withWinners } from './workspace-store';

const ALERTED_REFUSALS = 4;
const FIRST_TABLE = 'FactionTemplate';
const SEE_FILES = { label: 'Details', run: (): void => navigate(href(['files'])) };

function reportRefusals({ refused }: DropSummary): void {
  for (const { path, message } of refused.slice(0, ALERTED_REFUSALS)) {
    showMessage({ severity: 'error', text: `${path}: ${message}` });
  }
  const rest = refused.length - ALERTED_REFUSALS;
  if (rest > 0)
    showMessage({
      severity: 'error',
      text: `${countOf(rest, 'more file')} could not be opened.`,
      action: SEE_FILES,
    });
}

function reportDrop(report: DropSummary, shown: readonly TableSummary[], isPlainToSee: boolean): void {
  const { tableCount, definitionCount, passedOver, refused, archives } = report;
  reportRefusals(report);
  for (const { path, notices } of archives
    .filter((archive) => archive.notices.length > 0)
    .slice(0, ALERTED_REFUSALS)) {
    const severity = notices.some((notice) => notice.severity === 'warning') ? 'warning' : 'info';
    showMessage({
      severity,
      isLasting: true,
      text: `${path}: ${notices.map((notice) => notice.message).join(' ')}`,
    });
  }
  // Patches and delete markers are listed too, but the notices above speak for them.
  const opened = shown.filter(({ active }) => active.state === 'file' || active.state === 'empty');
  const [only] = opened.length === 1 ? opened : [];
  const text = joinPresent(
    ' ',
    opened.length > 0 &&
      (!isPlainToSee || passedOver > 0) &&
      `Opened ${only?.name ?? countOf(opened.length, 'table')}.`,
    tableCount > 0 &&
      shown.length === 0 &&
      'Nothing changed: the tables that are already open outrank these.',
    tableCount + definitionCount + refused.length === 0 && 'No tables were found.',
    definitionCount > 0 && `Took ${countOf(definitionCount, 'definition file')}.`,
    passedOver > 0 &&
      `Passed over ${countOf(passedOver, 'file that is not a table', 'files that are not tables')}.`,
  );
  const action =
    only && !isPlainToSee ? { label: 'Show', run: (): void => navigate(tableHref(only.name)) } : undefined;
  if (text) showMessage({ severity: tableCount + definitionCount > 0 ? 'info' : 'warning', text, action });
}

function showDrop(drop: Drop, summary: WorkspaceSummary): void {
  const shown = summary[drop.side].tables.filter((table) => table.active.dropId === drop.id);
  const first =
    shown.find((table) => table.name === FIRST_TABLE) ?? shown.find((table) => table.layout) ?? shown[0];
  const [view, subject] = useRouter.getState().route.path;
  // Any other view is left alone: it may be the very one that asked for these files.
  if (view === undefined && first) navigate(tableHref(first.name));
  const isOnScreen =
    view === undefined || (shown.length === 1 && subject?.toLowerCase() === first?.name.toLowerCase());
  const report = summary.drops.find(({ id }) => id === drop.id);
  if (report) reportDrop(report, shown, isOnScreen || drop.side === 'baseline');
  const definitionFaults = report?.definitionCount ? summary.definitions.notices : [];
  for (const { message } of definitionFaults.slice(0, ALERTED_REFUSALS))
    showMessage({ severity: 'error', text: message });
}

async function addDrop(content: Omit<Drop, 'id'>): Promise<void> {
  const drop = { ...content, id: Math.random().toString(36).slice(2) };
  const summary = await changeWork('Opening files', ({ drops }) => ({ drops: [...drops, drop] }));
  if (!summary) return;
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
  showDrop(drop, useWorkspace.getState().summary ?? summary);
}

export async function openFiles({ files, unreadable }: GatheredFiles, side: Side = 'main'): Promise<void> {
  if (unreadable.length > 0) {
    const names = unreadable.slice(0, ALERTED_REFUSALS).join(', ');
    showMessage({
      severity: 'error',
      text: `The browser could not read ${countOf(unreadable.length, 'item')}: ${names}.`,
    });
  }
  await addDrop({ side, files: withDistinctPaths(files) });
}

export async function openSample(): Promise<void> {
  const files = await runJob('Writing the sample', () => worker.call('sample.files', {}));
  if (files) await addDrop({ side: 'main', files, isSample: true });
}
