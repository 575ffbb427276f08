import type { ReactElement } from 'react';
import { worker } from '../client/worker-client';
import { showMessage } from '../controls/messages';
import { commitChangeset, undo } from '../editing/edit-store';
import { useWorkspace } from '../work/workspace-store';

const WORDS = {
  'missing-item': { button: 'Add the rows to Item', done: 'The rows were added to Item, as edits.' },
  'other-item': { button: 'Correct the rows in Item', done: 'The rows of Item were corrected, as edits.' },
} as const;

/** Makes Item agree with the server's item_template. */
export function ItemRowsButton({ kind }: { kind: keyof typeof WORDS }): ReactElement {
  async function makeRows(): Promise<void> {
    const isDone = await commitChangeset((options) => worker.call('server.makeItems', { kind }, options));
    if (!isDone) return;
    const step = useWorkspace.getState().edits.at(-1);
    function takeBack(): void {
      if (useWorkspace.getState().edits.at(-1) === step) void undo();
      else
        showMessage({
          severity: 'info',
          text: 'Other edits have followed. Revert these rows under Changes.',
        });
    }
    showMessage({ severity: 'info', text: WORDS[kind].done, action: { label: 'Undo', run: takeBack } });
  }
  return (
    <button type="button" className="button" onClick={() => void makeRows()}>
      {WORDS[kind].button}
    </button>
  );
}
