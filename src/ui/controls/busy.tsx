import { useEffect, useState, type ReactElement } from 'react';

interface BusyProps {
  readonly label: string;
  readonly progress?: number;
  readonly onCancel?: () => void;
}

// Quick work finishes before this shows, so nothing flickers.
const SHOWN_AFTER_MS = 250;

export function Busy({ label, progress, onCancel }: BusyProps): ReactElement | undefined {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return undefined;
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
