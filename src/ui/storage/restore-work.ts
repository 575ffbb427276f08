import type { Drop } from '../../worker/contract';
import { countOf } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { changeWork, useWorkspace, type OpenWork } from '../work/workspace-store';
import { readWork } from './database';
import { announceSaveErrors } from './save-notices';
import { whenSaved } from './saved-copy-tag';
import { fileIdsOf, type SavedWork } from './saved-work';
import { keepSaving, saveErrorOf, UNRESTORED } from './saver';
import { useStorage, type SaveError } from './storage-store';

/** Whatever was dropped while the saved work was being read is newer, and so goes on top. */
function beneath(open: OpenWork, drops: readonly Drop[], { choices }: SavedWork): Partial<OpenWork> {
  return {
    drops: [...drops, ...open.drops],
    choices: {
      ...choices,
      ...open.choices,
      files: { ...choices.files, ...open.choices.files },
      // A copy that was picked earlier must not hide a file that has just arrived.
      shown: open.drops.length > 0 ? open.choices.shown : choices.shown,
    },
  };
}

async function restore(): Promise<SaveError | undefined> {
  const { saved, drops } = await readWork();
  useStorage.setState({ saved });
  if (drops.length === 0) return undefined;
  const summary = await changeWork('Restoring saved work', (open) => beneath(open, drops, saved));
  const reports = summary?.drops.filter((report) => drops.some(({ id }) => id === report.id));
  if (!reports || reports.some(({ refused, passedOver }) => refused.length + passedOver > 0))
    return UNRESTORED;

  if (drops.some((drop) => !drop.isSample)) {
    const copies = countOf(fileIdsOf(saved).length, 'saved copy', 'saved copies');
    showMessage({
      severity: 'info',
      text: `Restored ${copies}, taken ${whenSaved(saved.drops)}. Drop a file again to see later changes to it.`,
    });
  }
  return undefined;
}

/** Nothing is saved before the restoring has ended, as it would replace what is to be restored. */
export async function restoreAndKeepSaving(): Promise<void> {
  const saveError = await restore().catch(saveErrorOf);
  useStorage.setState({ saveError });
  const { drops, revision } = useWorkspace.getState();
  announceSaveErrors(drops.every((drop) => drop.savedAt) ? revision : 0);
  keepSaving();
}
