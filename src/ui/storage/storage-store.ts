import { create } from 'zustand';
import { showMessage } from '../controls/messages';
import { useWorkspace } from '../work/workspace-store';
import type { SavedWork } from './saved-work';

export interface SaveError {
  readonly kind: 'other-tab' | 'changed-elsewhere' | 'unrestored' | 'full' | 'blocked' | 'newer' | 'damaged';
  readonly text: string;
}

interface StorageState {
  /** While true no view shows, as each would claim that its files are not open. */
  readonly isRestoring: boolean;
  /** What this tab last read or wrote; undefined until it has looked. */
  readonly saved: SavedWork | undefined;
  /** Whether the open work has changed since the last attempt to save it ended. */
  readonly isSaving: boolean;
  /** Why this tab's work is not being saved. */
  readonly saveError: SaveError | undefined;
  /** Whether the browser has promised not to evict the copies; undefined until it was asked. */
  readonly isPersistent: boolean | undefined;
}

export const useStorage = create<StorageState>(() => ({
  isRestoring: false,
  saved: undefined,
  isSaving: false,
  saveError: undefined,
  isPersistent: undefined,
}));

export const HINT_KEY = 'dbc-viewer.saved';
const SAVED = 'saved';

/**
 * Says at once what IndexedDB says only later: whether there is work to wait for. It is `SAVED`, or
 * the id of a drop that is still being saved. Nothing is lost if it is wrong or missing.
 */
export function readHint(): string | undefined {
  try {
    return localStorage.getItem(HINT_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeHint(hint: string | undefined): void {
  try {
    if (hint) localStorage.setItem(HINT_KEY, hint);
    else localStorage.removeItem(HINT_KEY);
  } catch {
    // Without it, the empty page shows until the work is back.
  }
}

function warnBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function isSaved(dropId: string): boolean {
  return useStorage.getState().saved?.drops.some(({ id }) => id === dropId) ?? false;
}

/** Until the newest drop is saved, leaving asks first, and the next page can tell that it was lost. */
export function guardUnsavedDrop(): void {
  const hint = readHint() ?? SAVED;
  if (hint !== SAVED && !isSaved(hint)) {
    showMessage({
      severity: 'warning',
      text: 'The page was closed before the latest files were saved. Drop them again.',
    });
  }
  const newest = useWorkspace.getState().summary?.drops.at(-1);
  if (!newest || newest.tableCount + newest.definitionCount === 0 || isSaved(newest.id)) return;
  window.addEventListener('beforeunload', warnBeforeLeaving);
  writeHint(newest.id);
}

export function releaseUnsavedGuard(): void {
  window.removeEventListener('beforeunload', warnBeforeLeaving);
  writeHint(useStorage.getState().saved?.drops.length ? SAVED : undefined);
}
