import { fileIdOf } from '../../common/paths';
import type { Drop } from '../../worker/contract';
import { countOf } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { changeWork, useWorkspace, type OpenWork } from '../work/workspace-store';
import { readWork } from './database';
import { announceSaveErrors, guardUnsavedEdits } from './save-notices';
import { whenSaved } from './saved-copy-tag';
import { restoreHistory } from './saved-history';
import { fileIdsOf } from './saved-work';
import { keepSaving, saveErrorOf, UNRESTORED } from './saver';
import { useStorage, type SaveError } from './storage-store';
import { UnusableData } from './stored-format';

/** Whatever was dropped while the saved work was being read is newer, and so goes on top. */
function withSavedWork(open: OpenWork, { drops, choices, edits, undone }: OpenWork): OpenWork {
  return {
    drops: [...drops, ...open.drops],
    choices: {
      ...choices,
      ...open.choices,
      files: { ...choices.files, ...open.choices.files },
      closed: [...choices.closed, ...open.choices.closed],
      // A copy that was picked earlier must not hide a file that has just arrived.
      shown: open.drops.length > 0 ? open.choices.shown : choices.shown,
    },
    edits: [...edits, ...open.edits],
    undone: [...undone, ...open.undone],
  };
}

/** What is whole opens even beside something damaged, so that its edits can be downloaded. */
async function restore(): Promise<SaveError | undefined> {
  const { saved, files, steps, faults } = await readWork();
  useStorage.setState({ saved });
  if (saved.drops.length === 0) return undefined;
  const drops = saved.drops.map(({ report, ...drop }): Drop => {
    const copies = files.get(drop.id) ?? [];
    return { ...drop, files: copies, stored: { files: copies, report } };
  });
  const ids = new Set(drops.flatMap((drop) => drop.files.map((file) => fileIdOf(drop, file))));
  const { lostTables, ...history } = restoreHistory(saved.history, steps, (file) => ids.has(file));
  const work = { drops, choices: saved.choices, ...history };
  const summary = await changeWork('Restoring saved work', (open) => withSavedWork(open, work));
  if (faults[0]) throw new UnusableData('damaged', faults[0]);
  if (!summary) return UNRESTORED;

  if (lostTables.length > 0) {
    const text = `The edits to ${lostTables.join(', ')} are lost, as the file that they were made on was not saved.`;
    showMessage({ severity: 'warning', text });
  }
  if (drops.some((drop) => !drop.isSample && drop.files.length > 0)) {
    const copies = countOf(fileIdsOf(saved).length, 'saved copy', 'saved copies');
    const { length } = summary.main.tables.filter((table) => table.edits);
    const edits = length > 0 ? `, and your edits to ${countOf(length, 'table')}` : '';
    showMessage({
      severity: 'info',
      text: `Restored ${copies}, taken ${whenSaved(saved.drops)}${edits}. Drop a file again to see later changes to it.`,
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
  guardUnsavedEdits();
}
