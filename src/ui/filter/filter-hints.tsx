import type { ReactElement } from 'react';
import { countOf, shorten } from '../../common/wording';
import type { HintQuestion } from '../../worker/contract';
import { useQuery } from '../work/use-query';

interface FilterHintsProps {
  readonly question: HintQuestion;
  /** The filter that the message about a mistake offers already. */
  readonly fixed: string | undefined;
  readonly onChoose: (filter: string) => void;
}

const SHOWN_LENGTH = 80;

/** How the filter was read, and a button for each likelier meaning. */
export function FilterHints({ question, fixed, onChoose }: FilterHintsProps): ReactElement | undefined {
  const { data, failure } = useQuery('column.hints', question);
  const offers = data?.offers.filter(({ filter }) => filter !== fixed) ?? [];
  if (!data || failure || data.notes.length + offers.length === 0) return undefined;
  return (
    <div className="filter-hints">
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
