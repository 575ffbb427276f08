import { useState, type ReactElement } from 'react';
import { countOf, shorten } from '../../common/wording';
import type { HintQuestion } from '../../worker/contract';
import { useQuery } from '../work/use-query';

interface FilterHintsProps {
  /** Undefined while the user is typing. */
  readonly question: HintQuestion | undefined;
  /** The filter that the message about a mistake offers already. */
  readonly fixed: string | undefined;
  readonly onChoose: (filter: string) => void;
}

const SHOWN_LENGTH = 80;

/** How the filter was read, and a button for each likelier meaning. */
export function FilterHints({ question, fixed, onChoose }: FilterHintsProps): ReactElement | undefined {
  const { data: answer, failure, isPending } = useQuery('column.hints', question);
  // Outdated hints keep their room, so that the grid and an open menu do not jump with each change.
  const [data, setData] = useState(answer);
  if (answer && answer !== data) setData(answer);
  const offers = data?.offers.filter(({ filter }) => filter !== fixed) ?? [];
  if (!data || failure || data.notes.length + offers.length === 0) return undefined;
  return (
    <div className={question && !isPending ? 'filter-hints' : 'filter-hints outdated'}>
      <span>
        {data.notes.join(' ')} {offers.some(({ label }) => !label) && 'Did you mean:'}
      </span>
      {offers.map(({ filter, count, label }) => (
        <button key={filter} type="button" className="button compact" onClick={() => onChoose(filter)}>
          {label ?? <code className="truncate">{shorten(filter, SHOWN_LENGTH)}</code>}{' '}
          <span className="muted">{countOf(count, 'row')}</span>
        </button>
      ))}
    </div>
  );
}
