import type { FileId } from '../../worker/contract';
import { failureOf, worker } from '../client/worker-client';
import { countOf } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { useDownloads } from '../work/downloads';
import { useWorkspace } from '../work/workspace-store';
import { ChangedElsewhere, readList } from './database';
import { holdEditedFiles, Save, type UnreadFile } from './save-work';
import { editedElsewhere, historyToSave, isHistorySaved } from './saved-history';
import { fileIdsOf, NOTHING_SAVED, type SavedWork } from './saved-work';
import { SavingLock } from './saving-lock';
import {
  HINT_KEY,
  readHint,
  releaseUnsavedGuard,
  guardUnsavedDrop,
  useStorage,
  type SaveError,
} from './storage-store';
import { UnusableData } from './stored-format';

const OTHER_TAB: SaveError = {
  kind: 'other-tab',
  text: 'The viewer is open in another tab, which does the saving. Changes made here are not saved until it closes.',
};

export const UNRESTORED: SaveError = {
  kind: 'unrestored',
  text: 'The saved work was not restored in full. It is left as it is, so changes made here are not saved. Reload to try again.',
};

const CHANGED_ELSEWHERE: SaveError = {
  kind: 'changed-elsewhere',
  text: 'Another tab has changed the saved files, so this tab’s work is not saved. Reload to see what is saved.',
};

const FULL: SaveError = {
  kind: 'full',
  text: 'The browser’s storage is full, so the latest changes are not saved. Your files stay open, and what was saved before is kept. Closing files under Files makes room.',
};

const UNUSABLE = {
  newer: 'The saved work is from a newer version of the viewer.',
  damaged: 'The saved work is damaged.',
} as const;

function isOutOfRoom(error: unknown): error is DOMException {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

export function saveErrorOf(error: unknown): SaveError {
  if (error instanceof ChangedElsewhere) return CHANGED_ELSEWHERE;
  if (error instanceof UnusableData) {
    const outcome =
      'It is left as it is, and nothing is saved until you use “Forget everything” under Files.';
    return { kind: error.reason, text: `${UNUSABLE[error.reason]} ${error.message} ${outcome}` };
  }
  if (isOutOfRoom(error)) return FULL;
  return {
    kind: 'blocked',
    text: `The browser’s storage is blocked or failing, so your work is not saved. Your files stay open. The cause: ${failureOf(error).message}`,
  };
}

/** Past these, saving would destroy something, so it waits for the user's word. */
const PAUSES_SAVING: ReadonlySet<SaveError['kind'] | undefined> = new Set([
  'changed-elsewhere',
  'unrestored',
  'newer',
  'damaged',
] as const);

const ALERTED_FILES = 4;

const lock = new SavingLock(requestSave);
let lastStep: Promise<unknown> = Promise.resolve();
let latestSave = new AbortController();
let noRoom: { readonly fileIds: string; readonly error: Error } | undefined;
const reportedUnread = new Set<string>();
const askedFor = new Set<'files' | 'edits'>();

function reportUnread(unread: readonly UnreadFile[]): void {
  const fresh = unread.filter(({ id }) => !reportedUnread.has(id));
  for (const { id } of fresh) reportedUnread.add(id);
  const [first, ...others] = fresh.filter(({ isDamaged }) => !isDamaged);
  // Files and Problems list them all.
  for (const { path, problem } of fresh.filter(({ isDamaged }) => isDamaged).slice(0, ALERTED_FILES))
    showMessage({ severity: 'error', text: `${path}: ${problem}` });
  if (!first) return;
  const names = first.path + (others.length > 0 ? ` and ${countOf(others.length, 'other file')}` : '');
  const text = `${names} could not be saved, and will be missing after a reload. ${first.problem}`;
  showMessage({ severity: 'warning', text });
}

/** Once for the user's own files, and once for edits: a browser may show a prompt, and may have changed its mind. */
function askToPersist({ drops, history }: SavedWork): void {
  const hasFiles = drops.some(({ isSample, files }) => !isSample && files.length > 0);
  const reason = history.done.length > 0 ? 'edits' : hasFiles && 'files';
  if (!reason || askedFor.has(reason)) return;
  askedFor.add(reason);
  // Plain HTTP has no `navigator.storage`.
  void navigator.storage?.persist().then(
    (isPersistent) => useStorage.setState({ isPersistent }),
    () => undefined,
  );
}

function onWritten(saved: SavedWork): void {
  useStorage.setState({ saved });
  if (saved.drops.some(({ id }) => id === readHint())) releaseUnsavedGuard();
  askToPersist(saved);
}

async function save(known: SavedWork, signal: AbortSignal): Promise<void> {
  const work = useWorkspace.getState();
  const history = historyToSave(work, work.summary?.editedFiles ?? []);
  const saving = new Save({ work, ...history, known, onWritten, signal });
  // Edits wait for no worker and no large file, and what was closed makes room for new files.
  const hasClosed =
    known.drops.some((drop) => !work.drops.some(({ id }) => id === drop.id)) ||
    fileIdsOf(known).some((id) => work.choices.closed.includes(id));
  if (hasClosed || !isHistorySaved(work, known.history)) await saving.saveChanges();

  const dropIds = work.drops.map(({ id }) => id);
  const contents = dropIds.length > 0 ? await worker.call('storage.contents', { dropIds }) : [];
  const fileIds = contents.flatMap(({ files }) => files.map(({ id }) => id)).join();
  signal.throwIfAborted();
  try {
    // A mere choice must not fill the disk all over again.
    if (noRoom?.fileIds === fileIds) {
      await saving.saveChanges();
      throw noRoom.error;
    }
    reportUnread(await saving.saveFiles(contents));
    noRoom = undefined;
  } catch (error) {
    if (isOutOfRoom(error)) noRoom = { fileIds, error };
    throw error;
  }
}

async function attemptSave(signal: AbortSignal): Promise<SaveError | undefined> {
  const { saveError, saved = NOTHING_SAVED } = useStorage.getState();
  if (PAUSES_SAVING.has(saveError?.kind)) return saveError;
  if (!(await lock.acquire())) return OTHER_TAB;
  guardUnsavedDrop();
  const failure = await save(saved, signal).then(() => undefined, saveErrorOf);
  releaseUnsavedGuard();
  if (PAUSES_SAVING.has(failure?.kind)) lock.release();
  return failure;
}

/** Stops the save that is running, and runs `step` once nothing else is writing. */
export function runExclusively<Result>(step: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  latestSave.abort();
  latestSave = new AbortController();
  const { signal } = latestSave;
  const done = lastStep.then(() => step(signal));
  lastStep = done.catch(() => undefined);
  return done;
}

export function requestSave(): void {
  useStorage.setState({ isSaving: true });
  void runExclusively(async (signal) => {
    const saveError = signal.aborted ? undefined : await attemptSave(signal).catch(saveErrorOf);
    if (signal.aborted) return;
    useStorage.setState({ isSaving: false, saveError });
    if (saveError) await holdEditedFiles().catch(console.error);
  });
}

/** The files with stored edits that another tab has made. */
export async function editedInOtherTab(): Promise<readonly FileId[]> {
  const stored = await readList().catch(() => NOTHING_SAVED);
  const { saved, saveError } = useStorage.getState();
  const isOwn = saveError?.kind !== 'unrestored' && stored.history.done.join() === saved?.history.done.join();
  return isOwn ? [] : editedElsewhere(useWorkspace.getState(), stored.history);
}

async function mayReplaceStoredEdits(): Promise<boolean> {
  const files = await editedInOtherTab();
  if (files.length === 0) return true;
  const [{ ask }, { nameFiles }] = await Promise.all([
    import('../controls/ask'),
    import('../work/confirm-loss'),
  ]);
  const answer = await ask({
    title: 'Replace the other tab’s edits?',
    text:
      `The browser keeps edits to ${nameFiles(files)} that this tab does not have. Saving this tab removes them ` +
      'from its storage. To keep them, download them from the other tab, or from a new one, first.',
    answers: ['Replace them'],
  });
  return answer !== undefined;
}

/** Saves this tab's work in place of whatever is saved, unless that is newer or damaged. */
export async function saveThisTab(): Promise<void> {
  if (!(await mayReplaceStoredEdits())) return;
  await runExclusively(async () => {
    noRoom = undefined;
    await lock.steal();
    const outcome = await readList().then(
      (saved) => ({ saved, saveError: undefined }),
      (error: unknown) => ({ saveError: saveErrorOf(error) }),
    );
    useStorage.setState({ ...outcome, isSaving: true });
  });
  requestSave();
}

export function keepSaving(): void {
  useWorkspace.subscribe(requestSave);
  useDownloads.subscribe(requestSave);
  // Another tab has forgotten everything, so this one's files no longer count as saved.
  window.addEventListener('storage', ({ key, newValue }) => {
    if (key !== HINT_KEY || newValue !== null) return;
    if (useStorage.getState().saved?.drops.length) requestSave();
  });
  requestSave();
}
