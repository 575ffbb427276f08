import type { ReactElement } from 'react';
import { useWorkspace } from '../work/workspace-store';
import { useStorage } from './storage-store';

function formatSavedTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** `on 3 May 2026, 14:02`, or `between … and …` */
export function whenSaved(drops: readonly { readonly savedAt: number }[]): string {
  const times = drops.map(({ savedAt }) => savedAt);
  const [first, last] = [Math.min(...times), Math.max(...times)].map(formatSavedTime);
  return first === last ? `on ${first}` : `between ${first} and ${last}`;
}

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
  const { saved, isSaving, saveError } = useStorage();
  if (restoredFrom !== undefined) {
    const tip = 'This browser kept a copy of the file. Drop the file again to see later changes to it.';
    return tag(`Saved copy · ${formatSavedTime(restoredFrom)}`, tip);
  }
  if (saved?.drops.some(({ id }) => id === dropId) && saveError?.kind !== 'changed-elsewhere') {
    return tag('Saved', 'This browser keeps a copy, which comes back after a reload.');
  }
  if (!saveError && (isSaving || !saved)) return tag('Saving…', 'A reload now would lose this file.');
  return tag('Not saved', saveError?.text, 'tag warning');
}
