import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableSummary } from '../../worker/contract';
import { useShortcut } from '../controls/use-shortcut';
import { readOnlyFormat, switchEditing, useEditMode } from './edit-mode';

export function EditSwitch({ table }: { table: TableSummary }): ReactElement {
  const isOn = useEditMode((state) => state.isOn);
  const readOnly = readOnlyFormat(table);
  // In a Mac's text box, Ctrl+E goes to the end of the line.
  useShortcut('e', () => switchEditing(!isOn && !readOnly), { withCommand: true, whileTyping: false });
  if (readOnly) {
    return (
      <span className="tag read-only" data-tip={readOnly}>
        Read-only
      </span>
    );
  }
  return (
    <button
      type="button"
      className="button"
      aria-pressed={isOn}
      data-tip={isOn ? undefined : 'Change cells and rows (Ctrl+E). The file on your disk stays as it is.'}
      onClick={() => switchEditing(!isOn)}
    >
      <Pencil /> Edit
    </button>
  );
}
