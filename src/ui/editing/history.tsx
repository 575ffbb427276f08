import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { nameSome } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { isTyping, isCommand, shortcutKey } from '../controls/use-shortcut';
import { useRouter } from '../routing/router';
import { useWorkspace } from '../work/workspace-store';
import { offerEditing, useEditMode } from './edit-mode';
import { redo, undo, useHistory } from './edit-store';
import { reportStep } from './run-edit';

/** Says what the step was, as it may lie in a table that is not on screen. */
async function step(way: 'undo' | 'redo'): Promise<void> {
  const before = useWorkspace.getState().edits;
  await (way === 'undo' ? undo() : redo());
  const { edits, undone, summary } = useWorkspace.getState();
  const taken = (way === 'undo' ? undone : edits).at(-1);
  if (edits === before || !taken) return;
  const done = `${way === 'undo' ? 'Undone' : 'Redone'}: ${taken.label}.`;
  const shown = new Set(summary?.main.tables.map(({ active }) => active.id));
  const hidden = taken.tables.flatMap(({ file, table }) => (shown.has(file) ? [] : table));
  if (hidden.length === 0) return reportStep(done);
  const back = way === 'undo' ? 'Redo' : 'Undo';
  reportStep(
    `${done} That changed a copy of ${nameSome(hidden)} which is not the one shown. ${back} takes it back.`,
    'warning',
  );
}

function wayOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!isCommand(event)) return undefined;
  const key = shortcutKey(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

/** A text box keeps the keys for its own typing, unless it is a field that shows just what is stored. */
export function useHistoryKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const way = wayOf(event);
      const target = event.target instanceof Element ? event.target : undefined;
      if (!way || target?.closest('.dialog')) return;
      if (isTyping(event.target) && !target?.matches('select, [data-stored]')) return;
      event.preventDefault();
      if (useEditMode.getState().isOn || useRouter.getState().route.path[0] === 'changes') void step(way);
      else offerEditing();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

export function HistoryButtons(): ReactElement {
  const { undoLabel, redoLabel } = useHistory();
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        data-tip={undoLabel && `Undo (Ctrl+Z): ${undoLabel}`}
        disabled={undoLabel === undefined}
        onClick={() => void step('undo')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        data-tip={redoLabel && `Redo (Ctrl+Y): ${redoLabel}`}
        disabled={redoLabel === undefined}
        onClick={() => void step('redo')}
      />
    </>
  );
}
