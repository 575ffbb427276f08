import type {
  Drop,
  DroppedFile,
  DropSummary,
  FileId,
  TableSummary,
  WorkspaceSummary,
} from '../../worker/contract';
import { fileNameOf, isInDrop } from '../../common/paths';
import { countOf, joinPresent } from '../../common/wording';
import { worker } from '../client/worker-client';
import { runJob, showMessage, withdrawMessage } from '../controls/messages';
import { href, tableHref } from '../routing/route';
import { navigate } from '../routing/router';
import { useImporting } from './importing';
import { closeTable } from './close-files';
import { choose } from './workspace-store';

const ALERTED_REFUSALS = 4;
const SEE_FILES = { label: 'Details', run: (): void => navigate(href(['files'])) };

/** A CSV or JSON file is no table, but may hold rows for the one that it is named as. */
async function offerImport(file: DroppedFile, refusal: string): Promise<void> {
  const table = await runJob('Opening files', () => worker.call('import.tableNamedBy', { path: file.path }));
  if (table === undefined) return showMessage({ severity: 'error', text: refusal });
  const run = (): void => {
    navigate(tableHref(table));
    useImporting.setState({ current: { table, file } });
  };
  const text = `${file.path} is named as an open table, and can be imported into it.`;
  showMessage({ severity: 'info', isLasting: true, text, action: { label: `Import into ${table}`, run } });
}

function reportRefusals({ files, side }: Drop, { refused }: DropSummary): void {
  for (const { path, message } of refused.slice(0, ALERTED_REFUSALS)) {
    const text = `${path}: ${message}`;
    const file =
      side === 'main' && /\.(csv|tsv|json)$/i.test(path) && files.find((each) => each.path === path);
    if (file) void offerImport(file, text);
    else showMessage({ severity: 'error', text });
  }
  const rest = refused.length - ALERTED_REFUSALS;
  if (rest > 0)
    showMessage({
      severity: 'error',
      text: `${countOf(rest, 'more file')} could not be opened.`,
      action: SEE_FILES,
    });
}

function reportArchives({ archives }: DropSummary): void {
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
}

function reportDumps(
  { dumps }: DropSummary,
  { skippedCount: skipped, mixedCores }: WorkspaceSummary['main'],
): void {
  if (mixedCores) showMessage({ severity: 'warning', isLasting: true, text: mixedCores, action: SEE_FILES });
  const cuts = dumps.flatMap(({ path, cut }) => (cut ? `${path}: ${cut}` : [])).slice(0, ALERTED_REFUSALS);
  const text = joinPresent(
    ' ',
    ...cuts,
    skipped > 0 &&
      `${countOf(skipped, 'statement was', 'statements were')} not applied, so tables may differ from the server’s.`,
    dumps.some(({ isPrivate }) => isPrivate) && 'Accounts and characters are not stored in this browser.',
  );
  if (text) showMessage({ severity: 'warning', text, action: SEE_FILES });
}

/** A mod's MPQ ranks below loose stock files, which is seldom what was meant. Gives whether that is so. */
function offerOnTop(drop: Drop, { main }: WorkspaceSummary): boolean {
  const hidden = main.tables.flatMap(({ active, copies }) =>
    active.archive === undefined && active.dropId !== drop.id
      ? (copies.find(({ archive, dropId }) => archive !== undefined && dropId === drop.id) ?? [])
      : [],
  );
  const lowest = main.archives.find(({ path }) => hidden.some(({ archive }) => archive === path))?.path;
  if (lowest === undefined) return false;
  function compare(): void {
    choose(() => ({ looseBelow: lowest, baselineBelow: lowest, shown: {} }));
    navigate(href(['compare']));
  }
  showMessage({
    severity: 'info',
    isLasting: true,
    text: `The loose files that are open outrank ${lowest}, and hide ${countOf(hidden.length, 'table')} of this drop.`,
    action: { label: 'Put it on top', run: (): void => choose(() => ({ looseBelow: lowest })) },
    secondAction: { label: 'Compare', run: compare },
  });
  return true;
}

/** A patch with no tables may be a rebuilt one, or another of that name, so the user decides. */
function offerToCloseOld(
  { id, archives, fileIds, refused }: DropSummary,
  tables: readonly TableSummary[],
): void {
  const paths = [...fileIds, ...refused.map(({ path }) => `${id}/${path}`)];
  for (const { path, notices } of archives) {
    // The builds that the earlier one replaced go too, or they would come back in its place.
    const isOld = (file: FileId): boolean =>
      !isInDrop(file, id) && file.toLowerCase().includes(`/${fileNameOf(path).toLowerCase()}/`);
    const old = tables.flatMap(({ copies }) => copies.filter((copy) => copy.archive && isOld(copy.id)));
    const [first] = old;
    if (!first || notices.length > 0 || paths.some((file) => file.startsWith(`${id}/${path}/`))) continue;
    const ids = tables.flatMap((table) => table.fileIds.filter(isOld));
    showMessage({
      severity: 'warning',
      text: `This ${path} holds no tables. The earlier ${first.archive} is still open, with ${countOf(old.length, 'table')}.`,
      action: { label: 'Close the earlier one', run: (): void => void closeTable({ fileIds: ids }) },
    });
  }
}

function whyUnchanged({ emptyFiles, tableCount }: DropSummary): string {
  if (emptyFiles.length < tableCount) return 'the tables that are already open outrank these';
  return `${emptyFiles.length === 1 ? `${emptyFiles[0]} is` : 'these files are'} empty, and an empty file replaces nothing`;
}

function openedText(opened: readonly TableSummary[]): string {
  const [only] = opened.length === 1 ? opened : [];
  if (only?.active.state === 'empty') return `${only.active.path} is empty.`;
  return `Opened ${only?.name ?? countOf(opened.length, 'table')}.`;
}

/** Tells what came of a drop. Where that `isPlainToSee`, only what the screen does not show. */
export function reportDrop(
  drop: Drop,
  summary: WorkspaceSummary,
  earlier: WorkspaceSummary | undefined,
  isPlainToSee: boolean,
): void {
  const report = summary.drops.find(({ id }) => id === drop.id);
  if (!report) return;
  const { tableCount, definitionCount, brokenDefinitionCount, passedOver, refused } = report;
  const { tables, archives } = summary[drop.side];
  reportRefusals(drop, report);
  reportArchives(report);
  offerToCloseOld(report, tables);
  if (report.dumps.length > 0) reportDumps(report, summary[drop.side]);
  const isOffered = offerOnTop(drop, summary);

  const shown = tables.filter(({ active }) => active.dropId === drop.id);
  // Patches and delete markers are listed too, but their archives' notices speak for them.
  const opened = shown.filter(({ active }) => active.state === 'file' || active.state === 'empty');
  const replaced = (earlier?.[drop.side].archives ?? []).filter(
    (old) =>
      !archives.some(({ path }) => path === old.path) && archives.some(({ name }) => name === old.name),
  );
  const found = tableCount + definitionCount + report.dumps.length + report.pictureCount;
  const taken = definitionCount - brokenDefinitionCount;
  const text = joinPresent(
    ' ',
    opened.length > 0 && (!isPlainToSee || passedOver > 0) && openedText(opened),
    replaced.length > 0 &&
      `Replaced ${replaced.length === 1 ? replaced[0]?.path : countOf(replaced.length, 'archive')}.`,
    tableCount > 0 &&
      shown.length + replaced.length === 0 &&
      !isOffered &&
      `Nothing changed: ${whyUnchanged(report)}.`,
    found + refused.length === 0 && 'No tables were found.',
    report.pictureCount > 0 && !drop.isSample && `Found ${countOf(report.pictureCount, 'picture')}.`,
    taken > 0 && `Took ${countOf(taken, 'definition file')}.`,
    passedOver > 0 &&
      `Passed over ${countOf(passedOver, 'file that is not a table', 'files that are not tables')}.`,
  );
  const [only] = opened.length === 1 && !isPlainToSee ? opened : [];
  const action = only && { label: 'Show', run: (): void => navigate(tableHref(only.name)) };
  if (text) showMessage({ severity: found > 0 ? 'info' : 'warning', text, action });

  for (const { message } of earlier?.definitions.notices ?? []) {
    if (!summary.definitions.notices.some((notice) => notice.message === message)) withdrawMessage(message);
  }
  const definitionNotices = definitionCount > 0 ? summary.definitions.notices : [];
  for (const { severity, message } of definitionNotices.slice(0, ALERTED_REFUSALS)) {
    showMessage({ severity: severity === 'info' ? 'info' : 'error', text: message, isLasting: true });
  }
}
