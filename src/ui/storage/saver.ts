import { failureOf, worker } from '../client/worker-client';
import { countOf } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { useWorkspace } from '../work/workspace-store';
import { ChangedElsewhere, readList } from './database';
import { detachFromDisk, saveWork, type UnreadFile } from './save-work';
import { NOTHING_SAVED, type SavedWork } from './saved-work';
import { SavingLock } from './saving-lock';
import { HINT_KEY, releaseUnsavedGuard, guardUnsavedDrop, useStorage, type SaveError } from './storage-store';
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
  text: 'The browser’s storage is full, so the latest changes are not saved. Your files stay open, and what was saved before is kept.',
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

const lock = new SavingLock(requestSave);
let lastStep: Promise<unknown> = Promise.resolve();
let latestSave = new AbortController();
let noRoom: { readonly fileIds: string; readonly error: Error } | undefined;
let reportedUnread = '';

function reportUnread([first, ...others]: readonly UnreadFile[]): void {
  if (!first) return;
  const names = first.path + (others.length > 0 ? ` and ${countOf(others.length, 'other file')}` : '');
  const text = `${names} could not be saved, and will be missing after a reload. ${first.problem}`;
  if (text !== reportedUnread) showMessage({ severity: 'warning', text });
  reportedUnread = text;
}

async function save(known: SavedWork, signal: AbortSignal): Promise<void> {
  const work = useWorkspace.getState();
  const dropIds = work.drops.map(({ id }) => id);
  const used = dropIds.length > 0 ? await worker.call('storage.usedFiles', { dropIds }) : [];
  const fileIds = used.map(({ id }) => id).join();
  signal.throwIfAborted();
  try {
    const knownFailure = noRoom?.fileIds === fileIds ? noRoom.error : undefined;
    const onWritten = (saved: SavedWork): void => useStorage.setState({ saved });
    reportUnread(await saveWork({ work, used, known, knownFailure, onWritten, signal }));
    noRoom = undefined;
  } catch (error) {
    if (isOutOfRoom(error)) noRoom = { fileIds, error };
    throw error;
  }
  releaseUnsavedGuard();
  // The work is saved already, so a failure here is no error.
  await detachFromDisk(work, used, signal).catch(() => undefined);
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
    if (!signal.aborted) useStorage.setState({ isSaving: false, saveError });
  });
}

/** Saves this tab's work in place of whatever is saved, unless that is newer or damaged. */
export async function saveThisTab(): Promise<void> {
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
  // Another tab has forgotten everything, so this one's files no longer count as saved.
  window.addEventListener('storage', ({ key, newValue }) => {
    if (key !== HINT_KEY || newValue !== null) return;
    if (useStorage.getState().saved?.drops.length) requestSave();
  });
  requestSave();
}
