import type { ReactElement } from 'react';
import { DialogPopup } from '../controls/popups';

type KeyHelp = readonly [keys: readonly string[], does: string];

const SECTIONS: Readonly<Record<string, readonly KeyHelp[]>> = {
  Anywhere: [
    [['Ctrl+K'], 'Go to a table, column, ID or view'],
    [['/'], 'Go to the filter box'],
    [['?'], 'Show this list'],
  ],
  'In a grid': [
    [['←', '↑', '→', '↓'], 'Move by a cell; with Ctrl, to the edge'],
    [['Page Up', 'Page Down'], 'Move by a screen'],
    [['Home', 'End'], 'First or last column; with Ctrl, first or last cell'],
    [['Enter'], 'Follow the link in the cell, or open its record'],
    [['Shift'], 'With any move or click, extend the selection'],
    [['Ctrl+A', 'Ctrl+Space', 'Shift+Space'], 'Select all, the column, the row'],
    [['Ctrl+C'], 'Copy the selection for a spreadsheet'],
    [['Shift+F10', 'Alt+↓'], 'Open the menu of the cell or column'],
    [['Esc'], 'Clear the selection and close the record'],
  ],
  'While editing': [
    [['Ctrl+E'], 'Switch Edit on or off'],
    [['Enter', 'F2'], 'Edit the cell; or just type, which replaces it'],
    [['Enter', 'Tab', 'Esc'], 'Commit; commit and go to the next; give up'],
    [['Shift+Enter'], 'Start a new line in a text'],
    [['↓'], 'Go to the names, or to the flags, which Space ticks'],
    [['Ctrl+V', 'Ctrl+D', 'Delete'], 'Paste a range; fill down; clear the selection'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo; redo, also with Ctrl+Shift+Z'],
  ],
  'On a column’s header': [
    [['Enter', 'Shift+Enter'], 'Sort by it; add it to the sort'],
    [['+', '-'], 'Widen or narrow it'],
  ],
  'In the faction matrix': [
    [['←', '↑', '→', '↓'], 'Choose a cell; with Shift, ten on; with Ctrl, at the edge'],
    [['+', '-', '0', 'Enter'], 'Zoom in, out, to the whole, to the chosen cell'],
    [['X'], 'Go to the same pair the other way round'],
  ],
  'In the filter box': [
    [['↓', 'Tab'], 'Choose a completion; take it'],
    [['Enter'], 'Go to the rows'],
  ],
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <DialogPopup title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(SECTIONS).map(([title, rows]) => (
        <section key={title} className="popup-section">
          <h3 className="section-title">{title}</h3>
          <table className="help-table keys-table">
            <tbody>
              {rows.map(([keys, does]) => (
                <tr key={does}>
                  <th scope="row">
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </th>
                  <td>{does}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
      <p className="popup-section muted">On a Mac, Cmd stands for Ctrl.</p>
    </DialogPopup>
  );
}
