import type { ReactElement } from 'react';
import { fileIdOf, isInDrop } from '../../common/paths';
import { failureOf, worker } from '../client/worker-client';
import { countOf, formatSize } from '../../common/wording';
import { showMessage } from '../controls/messages';
import { NoticeBar } from '../controls/notice-bar';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { closeTable } from '../work/close-files';
import { confirmLoss } from '../work/confirm-loss';
import { changeWork, NOTHING_OPEN, useWorkspace } from '../work/workspace-store';
import { eraseDatabase } from './database';
import { forgetFolders } from './folders';
import { ERROR_ACTIONS } from './save-notices';
import { whenSaved } from './saved-copy-tag';
import { forgetPreferences } from './saved-preferences';
import { NOTHING_SAVED, type SavedDrop } from './saved-work';
import { editedInOtherTab, runExclusively, requestSave } from './saver';
import { useStorage, writeHint, type SaveError } from './storage-store';

async function eraseWork(): Promise<void> {
  await eraseDatabase();
  writeHint(undefined);
  useStorage.setState({ saved: NOTHING_SAVED, saveError: undefined });
}

/** Closes the open files too, as they would otherwise be saved again at once. */
async function forgetEverything(): Promise<void> {
  const elsewhere = await editedInOtherTab();
  const edited = [...new Set([...(useWorkspace.getState().summary?.editedFiles ?? []), ...elsewhere])];
  if (edited.length > 0 && !(await confirmLoss('Forget', edited))) return;
  const downloads = worker.call('storage.forgetDownloads', {});
  await Promise.allSettled([downloads]);
  if (!(await changeWork('Closing files', () => NOTHING_OPEN))) return;
  const outcomes = await Promise.allSettled([
    downloads,
    runExclusively(eraseWork),
    forgetFolders(),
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

function describeCopies(drops: readonly SavedDrop[]): string {
  const files = drops.flatMap((drop) => drop.files);
  if (files.length === 0) return 'No files are saved.';
  const size = formatSize(files.reduce((sum, file) => sum + file.size, 0));
  return `${countOf(files.length, 'copy', 'copies')}, ${size}, taken ${whenSaved(drops)}.`;
}

function SaveErrorNotice({ kind, text }: SaveError): ReactElement {
  const action = ERROR_ACTIONS[kind];
  const button = action && (
    <button type="button" className="button compact" onClick={action.run}>
      {action.label}
    </button>
  );
  return (
    <NoticeBar severity="warning" actions={button}>
      {text}
    </NoticeBar>
  );
}

/** Copies that later drops have replaced, which are kept until the user closes them. */
function ReplacedCopies({ drops }: { drops: readonly SavedDrop[] }): ReactElement | undefined {
  const summary = useWorkspace((state) => state.summary);
  if (!summary) return undefined;
  const replaced = new Set(
    [...summary.main.tables, ...summary.baseline.tables].flatMap(({ fileIds, copies }) =>
      // By drop, as the archives of a client's other locales are not among the copies either.
      fileIds.filter((id) => !copies.some(({ dropId }) => isInDrop(id, dropId))),
    ),
  );
  const files = drops.flatMap((drop) =>
    drop.files
      .map((file) => ({ id: fileIdOf(drop, file), size: file.size }))
      .filter(({ id }) => replaced.has(id)),
  );
  if (files.length === 0) return undefined;
  const size = formatSize(files.reduce((sum, file) => sum + file.size, 0));
  return (
    <div className="card-row">
      <span className="spacer">
        Replaced by later drops: {countOf(files.length, 'file')}, {size}.
      </span>
      <button
        type="button"
        className="button compact"
        onClick={() => void closeTable({ fileIds: files.map(({ id }) => id) })}
      >
        Close replaced files
      </button>
    </div>
  );
}

export function StorageCard(): ReactElement {
  const { saved, isSaving, saveError, isPersistent } = useStorage();
  const copies = saved && saveError?.kind !== 'changed-elsewhere' && describeCopies(saved.drops);
  return (
    <section className="card" aria-labelledby="storage-title">
      <div className="card-header">
        <h2 id="storage-title">Saved in this browser</h2>
        <span className="muted">
          Copies come back after a reload, and do not follow changes on disk.
          {isPersistent === false && ' The browser may clear them, so download edits that matter.'}
        </span>
      </div>
      {saveError && <SaveErrorNotice {...saveError} />}
      <div className="card-row">
        <span className="spacer">{isSaving && !saveError ? 'Saving…' : copies}</span>
        <span className="muted small" id="forget-effect">
          Closes all files, and removes the copies, edits, settings and downloaded definitions.
        </span>
        <button
          type="button"
          className="button compact"
          aria-describedby="forget-effect"
          onClick={() => void forgetEverything()}
        >
          Forget everything
        </button>
      </div>
      {saved && <ReplacedCopies drops={saved.drops} />}
    </section>
  );
}
