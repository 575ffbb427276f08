import { showMessage, withdrawMessage } from '../controls/messages';
import { useWorkspace } from '../workspace/workspace-store';
import { REMEDIES, SEE_STORAGE } from './remedies';
import { useStorage, type Obstacle } from './storage-store';

/** These cost nothing until the user changes something, as in a tab that only follows a link. */
const HARMLESS_AT_FIRST: ReadonlySet<Obstacle['kind']> = new Set([
  'other-tab',
  'changed-elsewhere',
  'blocked',
]);

/** Tells of each obstacle once, and takes the notice away with the obstacle. */
export function announceObstacles(restoredRevision: number): void {
  let announced: { text: string; severity: string } | undefined;
  useStorage.subscribe(({ obstacle, isSaving }) => {
    if (announced && announced.text !== obstacle?.text) {
      withdrawMessage(announced.text);
      announced = undefined;
    }
    if (!obstacle || isSaving) return;
    const { kind, text } = obstacle;
    const isUnchanged = useWorkspace.getState().revision === restoredRevision;
    const severity = isUnchanged && HARMLESS_AT_FIRST.has(kind) ? 'info' : 'warning';
    if (announced?.severity === severity) return;
    announced = { text, severity };
    showMessage({ severity, text, action: REMEDIES[kind] ?? SEE_STORAGE });
  });
}
