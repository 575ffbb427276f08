import type { ReactElement } from 'react';
import type { FileId, TableSummary } from '../../worker/contract';
import { isDownloaded, useDownloads } from '../work/downloads';
import { useWorkspace } from '../work/workspace-store';
import { isHistorySaved, unsavedEdits } from './saved-history';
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

/** Where a table's edits exist besides this tab: in the browser's storage, in a download, or nowhere. */
function EditsTag({ file, isCopied }: { file: FileId; isCopied: boolean }): ReactElement {
  useDownloads();
  const work = useWorkspace();
  const { saved, isSaving, saveError } = useStorage();
  // One step may also have changed a table that came with it, and whose copy is still being made.
  const isKept = isCopied && isHistorySaved(work, saved?.history) && !(isSaving && unsavedEdits().length > 0);
  if (isDownloaded(file)) {
    const tip = isKept ? 'This browser keeps them too.' : 'This browser does not keep them.';
    return tag('Edits downloaded', `Your download has all the edits to this table. ${tip}`);
  }
  if (isKept) {
    return tag(
      'Edits kept in this browser',
      'They come back after a reload, but no file has them until you download one.',
    );
  }
  if (!saveError && isSaving) return tag('Saving…', 'A reload now would lose the latest edit.');
  return tag('Edits not saved', saveError?.text ?? 'Download the table to keep them.', 'tag warning');
}

/** Whether a table comes from the browser's storage and, if not, whether it will be there after a reload. */
export function SavedCopyTag({ table: { active, edits } }: { table: TableSummary }): ReactElement {
  const drop = useWorkspace(({ drops }) => drops.find(({ id }) => id === active.dropId));
  const { saved, isSaving, saveError } = useStorage();
  const isOwn = ({ path }: { path: string }): boolean => path === active.path;
  const isListed = saved?.drops.find(({ id }) => id === drop?.id)?.files.some(isOwn) ?? false;
  const isCopied = isListed && saveError?.kind !== 'changed-elsewhere';
  if (edits) return <EditsTag file={active.id} isCopied={isCopied} />;
  if (drop?.savedAt !== undefined) {
    const tip = 'This browser kept a copy of the file. Drop the file again to see later changes to it.';
    return tag(`Saved copy · ${formatSavedTime(drop.savedAt)}`, tip);
  }
  // Until the copy is what is read, a change on disk can still reach the table.
  if (isCopied && drop?.stored?.files.some(isOwn)) {
    return tag('Saved', 'This browser keeps a copy, which comes back after a reload.');
  }
  if (!saveError && (isSaving || !saved)) return tag('Saving…', 'A reload now would lose this file.');
  return tag('Not saved', saveError?.text, 'tag warning');
}
