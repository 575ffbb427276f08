import type { ReactElement } from 'react';

interface BusyProps {
  readonly label: string;
  readonly progress?: number;
  readonly onCancel?: () => void;
}

export function Busy({ label, progress, onCancel }: BusyProps): ReactElement {
  return (
    <span className="busy">
      {label}
      <progress aria-label="Progress" value={progress} />
      {onCancel && (
        <button type="button" className="button compact" onClick={onCancel}>
          Cancel
        </button>
      )}
    </span>
  );
}
