import type { ReactElement } from 'react';
import type { Difference } from '../../../worker/contract';

export function differenceText({ column, gained, lost }: Difference): string {
  return [`${column}:`, ...lost.map((name) => `−${name}`), ...gained.map((name) => `+${name}`)].join(' ');
}

export function DifferenceList({ differences }: { differences: readonly Difference[] }): ReactElement {
  return (
    <span className="differences small">
      {differences.map(({ column, gained, lost }) => (
        <span key={column}>
          <span className="dim">{column}:</span>
          {lost.map((name) => (
            <del key={name}> −{name}</del>
          ))}
          {gained.map((name) => (
            <ins key={name}> +{name}</ins>
          ))}{' '}
        </span>
      ))}
      {differences.length === 0 && <span className="dim">No difference but the ID</span>}
    </span>
  );
}
