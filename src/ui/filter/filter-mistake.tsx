import { useEffect, useState, type ReactElement } from 'react';
import type { FilterMistake } from '../../worker/protocol';

interface FilterMistakeProps {
  readonly id: string;
  readonly filter: string;
  readonly message: string;
  readonly mistake: FilterMistake;
  readonly onFix: (filter: string) => void;
}

// Half a term is a mistake too, so the message waits for a pause in the typing.
const PAUSE_MS = 450;
const CONTEXT = 24;

export function FilterMistakeNote({
  id,
  filter,
  message,
  mistake,
  onFix,
}: FilterMistakeProps): ReactElement | undefined {
  const { start, end, fix } = mistake;
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!isDue) return undefined;
  return (
    <div id={id} role="alert" className="filter-mistake">
      <code>
        {filter.slice(Math.max(0, start - CONTEXT), start)}
        <mark>{filter.slice(start, Math.min(end, start + 2 * CONTEXT)) || ' '}</mark>
        {filter.slice(end, end + CONTEXT)}
      </code>{' '}
      {message}{' '}
      {fix && (
        <button type="button" className="button compact" onClick={() => onFix(fix.filter)}>
          {fix.label}
        </button>
      )}
    </div>
  );
}
