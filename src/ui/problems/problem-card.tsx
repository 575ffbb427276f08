import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Level, Problem, ProblemRows } from '../../worker/problems/problem';
import { countOf, formatCount } from '../controls/format';
import { addressParams, href, tableHref } from '../routing/route';
import type { ProblemGroup } from './problem-groups';
import { KIND_LABELS } from './problem-kinds';

const LEVEL_NAMES: Readonly<Record<Level, string>> = { fault: 'Fault', doubt: 'Doubtful', quirk: 'Quirk' };
const SHOWN_AT_ONCE = 200;

function RowsLink({ table, rows }: { table: string; rows: ProblemRows }): ReactElement {
  const { filter, count, total, address, column, sort } = rows;
  if (address) return <a href={tableHref(table, { ...addressParams(address), column })}>Show the row</a>;
  return (
    <a href={tableHref(table, { q: filter, sort, column })}>
      Show {count < total && 'the first '}
      {countOf(count, 'row')}
    </a>
  );
}

function Entry({ problem }: { problem: Problem }): ReactElement {
  const { level, kind, subject, isTable, message, rows } = problem;
  const wholeFile = isTable ? (
    <a href={tableHref(subject)}>Show the table</a>
  ) : (
    <a href={href(['files'])}>Show the files</a>
  );
  return (
    <li className="problem">
      <span className="problem-mark" data-level={level} role="img" aria-label={LEVEL_NAMES[level]} />
      <span className="problem-subject">
        <strong>{subject}</strong> <span className="muted small">{KIND_LABELS[kind]}</span>
      </span>{' '}
      <span>{message}</span> {rows ? <RowsLink table={subject} rows={rows} /> : wholeFile}
    </li>
  );
}

/** A group of nothing but quirks starts closed, unless it is being searched. */
export function ProblemCard({
  group,
  isSearched,
}: {
  group: ProblemGroup;
  isSearched: boolean;
}): ReactElement {
  const { title, about, problems } = group;
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  return (
    <section className="card" aria-label={title}>
      <details open={isSearched || problems.some(({ level }) => level !== 'quirk')}>
        <summary className="card-header">
          <ChevronRight />
          <h2>{title}</h2> <span className="badge">{formatCount(problems.length)}</span>{' '}
          <span className="muted">{about}</span>
        </summary>
        <ul>
          {problems.slice(0, limit).map((problem, position) => (
            <Entry key={position} problem={problem} />
          ))}
        </ul>
        {problems.length > limit && (
          <div className="card-row">
            <button type="button" className="link-button" onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
              Show more ({formatCount(problems.length - limit)} left)
            </button>
          </div>
        )}
      </details>
    </section>
  );
}
