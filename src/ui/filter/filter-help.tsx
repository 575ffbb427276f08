import type { ReactElement } from 'react';

const EXAMPLES: readonly (readonly [term: string, matches: string])[] = [
  ['storm   "two words"', 'Any text or resolved name that contains it'],
  ['72   0x48', 'Any integer cell that equals it'],
  ['Faction=72', 'The stored value; also != < <= > >='],
  ['ID=100..200   ID=1,2,3', 'A range; a list'],
  ['Faction:storm', 'The shown text, name or label contains it'],
  ['Name:/^fly/', 'A regular expression'],
  ['Flags&0x1000', 'All of these bits are set'],
  ['Flags:guard', 'A set flag has the word in its name or constant'],
  ['Enemies=72   Enemies_1=72', 'Any element of an array; one element'],
  ['Faction.ReputationIndex>=0', 'A column of the row that a key points at'],
  ['a b   a or b   -a   (a or b) c', 'Both; either; not; grouping'],
];

export function FilterHelp(): ReactElement {
  return (
    <div className="popup-section filter-help">
      <table className="help-table">
        <tbody>
          {EXAMPLES.map(([term, matches]) => (
            <tr key={term}>
              <th scope="row">
                <code>{term}</code>
              </th>
              <td>{matches}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">Letter case never matters. Press ↓ in the box for the names that fit.</p>
    </div>
  );
}
