import { showMessage } from '../controls/messages';
import { useWorkspace } from '../workspace/workspace-store';
import { readHint, SAVED, writeHint } from './saved-hint';
import { useStorage } from './storage-store';

function warnBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function isSaved(dropId: string): boolean {
  return useStorage.getState().saved?.drops.some(({ id }) => id === dropId) ?? false;
}

/** Until the newest drop is saved, leaving asks first, and the next page can tell that it was lost. */
export function markStart(): void {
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

export function markEnd(): void {
  window.removeEventListener('beforeunload', warnBeforeLeaving);
  writeHint(useStorage.getState().saved?.drops.length ? SAVED : undefined);
}
