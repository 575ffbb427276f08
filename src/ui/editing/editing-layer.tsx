import type { ReactElement } from 'react';
import { countOf } from '../../common/wording';
import { DialogActions, DialogPopup } from '../controls/popups';
import { useHistoryKeys } from './history';
import { usePointerQuestion, type PointerQuestion } from './run-edit';
import './editing.css';

function PointersDialog({ action, pointers, answer }: PointerQuestion): ReactElement {
  const isDeletion = action.kind === 'delete';
  const total = pointers.reduce((sum, { count }) => sum + count, 0);
  const canUpdate = pointers.some(({ readOnly }) => !readOnly);
  const verb = isDeletion ? 'Delete' : 'Go on';
  return (
    <DialogPopup
      title={`Other rows point at what you ${isDeletion ? 'delete' : 'change'} in ${action.table}`}
      onClose={() => answer(undefined)}
    >
      <div className="popup-section">
        <p>
          {countOf(total, 'cell')} would be left pointing at nothing.{' '}
          {canUpdate &&
            (isDeletion
              ? 'Updating clears them, in the same undo step.'
              : 'Updating gives them the new ID, or clears them where the row goes, in the same undo step.')}
        </p>
        <table className="list-table">
          <tbody>
            {pointers.map(({ table, column, count, readOnly }) => (
              <tr key={`${table}.${column}`}>
                <th scope="row">
                  {table}.{column}{' '}
                  {readOnly && (
                    <span className="tag warning" data-tip={readOnly}>
                      read-only, stays as it is
                    </span>
                  )}
                </th>
                <td className="numeric">{countOf(count, 'cell')}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="muted small">Only the open tables were searched.</p>
      </div>
      <DialogActions onCancel={() => answer(undefined)}>
        <button type="button" className="button" onClick={() => answer(false)}>
          {verb}, and leave them
        </button>
        {canUpdate && (
          <button type="button" className="button primary" onClick={() => answer(true)}>
            {verb}, and update them
          </button>
        )}
      </DialogActions>
    </DialogPopup>
  );
}

/** What editing needs in every view: the keys of Undo and Redo, and the question about pointers. */
export function EditingLayer(): ReactElement | undefined {
  const question = usePointerQuestion((state) => state.question);
  useHistoryKeys();
  return question && <PointersDialog {...question} />;
}
