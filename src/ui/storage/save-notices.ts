import { showMessage, withdrawMessage, type Message } from '../controls/messages';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { downloadEditedTables, useDownloads } from '../work/downloads';
import { useWorkspace } from '../work/workspace-store';
import { unsavedEdits } from './saved-history';
import { saveThisTab } from './saver';
import { useStorage, type SaveError } from './storage-store';

const SAVE_INSTEAD = { label: 'Save this tab instead', run: (): void => void saveThisTab() };
const TRY_AGAIN = { label: 'Try saving again', run: (): void => void saveThisTab() };
const DOWNLOAD = {
  label: 'Download edited tables',
  run: (): void => void downloadEditedTables(unsavedEdits()),
};
const UNSAVED_EDITS =
  'Your latest edits are not saved in this browser, and end with this tab. Download them.';
const SEE_STORAGE = { label: 'Details', run: (): void => navigate(href(['files'])) };

/** What the user can do about each error, short of forgetting everything. */
export const ERROR_ACTIONS: Readonly<Partial<Record<SaveError['kind'], Message['action']>>> = {
  'other-tab': SAVE_INSTEAD,
  'changed-elsewhere': SAVE_INSTEAD,
  unrestored: SAVE_INSTEAD,
  full: TRY_AGAIN,
};

/** These cost nothing until the user changes something, as in a tab that only follows a link. */
const HARMLESS_AT_FIRST: ReadonlySet<SaveError['kind']> = new Set([
  'other-tab',
  'changed-elsewhere',
  'blocked',
]);

/** Tells of each error once, and takes the notice away with the error. */
export function announceSaveErrors(restoredRevision: number): void {
  let announced: { text: string; severity: string } | undefined;
  useStorage.subscribe(({ saveError, isSaving }) => {
    if (announced && announced.text !== saveError?.text) {
      withdrawMessage(announced.text);
      announced = undefined;
    }
    if (!saveError || isSaving) return;
    const { kind, text } = saveError;
    const isUnchanged = useWorkspace.getState().revision === restoredRevision;
    const severity = isUnchanged && HARMLESS_AT_FIRST.has(kind) ? 'info' : 'warning';
    if (announced?.severity === severity) return;
    announced = { text, severity };
    showMessage({ severity, text, action: ERROR_ACTIONS[kind] ?? SEE_STORAGE });
  });
}

/** While edits exist only in this tab, leaving asks first; if saving has failed, the user is told after each. */
export function guardUnsavedEdits(): void {
  window.addEventListener('beforeunload', (event) => {
    if (unsavedEdits().length > 0) event.preventDefault();
  });
  let toldOf: unknown;
  function check(): void {
    const { isSaving } = useStorage.getState();
    const { edits } = useWorkspace.getState();
    if (unsavedEdits().length === 0) {
      if (toldOf) withdrawMessage(UNSAVED_EDITS);
      toldOf = undefined;
    } else if (!isSaving && toldOf !== edits) {
      toldOf = edits;
      showMessage({ severity: 'error', text: UNSAVED_EDITS, action: DOWNLOAD });
    }
  }
  useStorage.subscribe(check);
  useDownloads.subscribe(check);
}
