import { worker } from '../client/worker';
import { failureOf } from '../client/worker-error';
import { showMessage } from '../controls/messages';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { changeWork, NOTHING_OPEN } from '../workspace/workspace-store';
import { eraseDatabase } from './database';
import { writeHint } from './saved-hint';
import { forgetPreferences } from './saved-preferences';
import { NOTHING_SAVED } from './saved-work';
import { inTurn, requestSave } from './saver';
import { useStorage } from './storage-store';

async function eraseWork(): Promise<void> {
  await eraseDatabase();
  writeHint(undefined);
  useStorage.setState({ saved: NOTHING_SAVED, obstacle: undefined });
}

/** Closes the open files too, as they would otherwise be saved again at once. */
export async function forgetEverything(): Promise<void> {
  const downloads = worker.call('storage.forgetDownloads', {});
  await Promise.allSettled([downloads]);
  if (!(await changeWork('Closing files', () => NOTHING_OPEN))) return;
  const outcomes = await Promise.allSettled([
    downloads,
    inTurn(eraseWork),
    Promise.resolve().then(forgetPreferences),
  ]);
  requestSave();
  navigate(href([]));
  const failed = outcomes.find((outcome) => outcome.status === 'rejected');
  showMessage(
    failed
      ? {
          severity: 'error',
          text: `The browser’s storage could not be emptied. ${failureOf(failed.reason).message}`,
        }
      : { severity: 'info', text: 'Everything is forgotten. Your files on disk are untouched.' },
  );
}
