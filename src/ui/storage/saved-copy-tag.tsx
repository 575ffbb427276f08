import type { ReactElement } from 'react';
import { useWorkspace } from '../workspace/workspace-store';
import { formatSavedTime } from './saved-time';
import { useStorage } from './storage-store';

function tag(label: string, tip: string | undefined, className = 'tag'): ReactElement {
  return (
    <span className={className} data-tip={tip}>
      {label}
    </span>
  );
}

/** Whether a table comes from the browser's storage and, if not, whether it will be there after a reload. */
export function SavedCopyTag({ dropId }: { dropId: string }): ReactElement {
  const restoredFrom = useWorkspace(({ drops }) => drops.find(({ id }) => id === dropId)?.savedAt);
  const { saved, isSaving, obstacle } = useStorage();
  if (restoredFrom !== undefined) {
    const tip = 'This browser kept a copy of the file. Drop the file again to see later changes to it.';
    return tag(`Saved copy · ${formatSavedTime(restoredFrom)}`, tip);
  }
  if (saved?.drops.some(({ id }) => id === dropId) && obstacle?.kind !== 'changed-elsewhere') {
    return tag('Saved', 'This browser keeps a copy, which comes back after a reload.');
  }
  if (!obstacle && (isSaving || !saved)) return tag('Saving…', 'A reload now would lose this file.');
  return tag('Not saved', obstacle?.text, 'tag warning');
}
