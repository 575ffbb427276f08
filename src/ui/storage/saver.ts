import { worker } from '../client/worker';
import { countOf } from '../controls/format';
import { showMessage } from '../controls/messages';
import { useWorkspace } from '../workspace/workspace-store';
import { detachFromDisk } from './copies';
import { readList } from './database';
import { isOutOfRoom, obstacleOf, OTHER_TAB } from './obstacles';
import { saveWork, type UnreadFile } from './save-work';
import { HINT_KEY } from './saved-hint';
import { NOTHING_SAVED, type SavedWork } from './saved-work';
import { SavingLock } from './saving-lock';
import { useStorage, type Obstacle } from './storage-store';
import { markEnd, markStart } from './unsaved-drop';

/** Past these, saving would destroy something, so it waits for the user's word. */
const HALTS: ReadonlySet<Obstacle['kind'] | undefined> = new Set([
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
  markEnd();
  // The work is saved already, so a failure here is no obstacle.
  await detachFromDisk(work, used, signal).catch(() => undefined);
}

async function attemptSave(signal: AbortSignal): Promise<Obstacle | undefined> {
  const { obstacle, saved = NOTHING_SAVED } = useStorage.getState();
  if (HALTS.has(obstacle?.kind)) return obstacle;
  if (!(await lock.acquire())) return OTHER_TAB;
  markStart();
  const met = await save(saved, signal).then(() => undefined, obstacleOf);
  markEnd();
  if (HALTS.has(met?.kind)) lock.release();
  return met;
}

/** Stops the save that is running, and runs `step` once nothing else is writing. */
export function inTurn<Result>(step: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  latestSave.abort();
  latestSave = new AbortController();
  const { signal } = latestSave;
  const done = lastStep.then(() => step(signal));
  lastStep = done.catch(() => undefined);
  return done;
}

export function requestSave(): void {
  useStorage.setState({ isSaving: true });
  void inTurn(async (signal) => {
    const obstacle = signal.aborted ? undefined : await attemptSave(signal).catch(obstacleOf);
    if (!signal.aborted) useStorage.setState({ isSaving: false, obstacle });
  });
}

/** Saves this tab's work in place of whatever is saved, unless that is newer or damaged. */
export async function saveThisTab(): Promise<void> {
  await inTurn(async () => {
    noRoom = undefined;
    await lock.steal();
    const outcome = await readList().then(
      (saved) => ({ saved, obstacle: undefined }),
      (error: unknown) => ({ obstacle: obstacleOf(error) }),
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
