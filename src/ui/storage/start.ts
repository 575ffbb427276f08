import { rememberPreferences } from './saved-preferences';
import { readHint, useStorage } from './storage-store';

/** Must run before the first render. */
export function startRemembering(): void {
  rememberPreferences();
  useStorage.setState({ isRestoring: readHint() !== undefined });
  import('./restore-work')
    .then(({ restoreAndKeepSaving }) => restoreAndKeepSaving())
    .catch(console.error)
    .finally(() => useStorage.setState({ isRestoring: false }));
}
