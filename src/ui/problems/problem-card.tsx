import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { nameContains, isServerName } from '../../common/names';
import type { Level, Problem, ProblemRows } from '../../worker/contract';
import { countOf, formatCount } from '../../common/wording';
import { addressParams, href, tableHref } from '../routing/route';
import { ItemRowsButton } from '../server/item-rows-button';
import { KIND_LABELS } from './problem-store';

interface GroupSpec {
  readonly title: string;
  readonly about: string;
  /** The wording when there is no baseline, and the dropped files are the "before". */
  readonly ofEdits?: { readonly title?: string; readonly about?: string };
  readonly takes: (problem: Problem) => boolean;
}

export interface ProblemGroup extends GroupSpec {
  readonly problems: readonly Problem[];
}

function isOfServer({ subject, isTable }: Problem): boolean {
  return isTable && isServerName(subject);
}

/** In the order shown. No problem suits two. */
const GROUPS: readonly GroupSpec[] = [
  {
    title: 'Introduced',
    about: 'The baseline does not have these.',
    ofEdits: { about: 'Your edits brought these.' },
    takes: ({ origin }) => origin === 'introduced',
  },
  {
    title: 'Faults',
    about: 'Stock clients have nothing like these.',
    takes: ({ origin, level }) => !origin && level === 'fault',
  },
  {
    title: 'Doubtful',
    about: 'These may be meant, but are worth a look.',
    takes: ({ origin, level }) => !origin && level === 'doubt',
  },
  {
    title: 'Also in the baseline',
    about: 'These were there before.',
    ofEdits: { title: 'Not from your edits' },
    takes: ({ origin }) => origin === 'inherited',
  },
  {
    title: 'Keys from the server',
    about: 'These lead to no row. Stock databases have some too.',
    takes: (problem) => !problem.origin && problem.level === 'quirk' && isOfServer(problem),
  },
  {
    title: 'Usual in stock clients',
    about: 'The game’s own files have the like. Only a baseline tells whether a mod added any.',
    takes: (problem) => !problem.origin && problem.level === 'quirk' && !isOfServer(problem),
  },
];

const LEVELS: readonly Level[] = ['fault', 'doubt', 'quirk'];
const KINDS: readonly string[] = Object.keys(KIND_LABELS);

function byGravity(a: Problem, b: Problem): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}

/** The groups that have a problem with the search in its table's name, its kind or its message. */
export function groupProblems(all: readonly Problem[], search: string, hasBaseline: boolean): ProblemGroup[] {
  const found = all.filter(({ subject, kind, message }) =>
    nameContains(`${subject}\n${KIND_LABELS[kind]}\n${message}`, search),
  );
  return GROUPS.map((group) => ({
    ...group,
    ...(hasBaseline ? undefined : group.ofEdits),
    problems: found.filter(group.takes).toSorted(byGravity),
  })).filter(({ problems }) => problems.length > 0);
}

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
  const { level, kind, subject, isTable, message, rows, related } = problem;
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
      <span>
        {message} {related && <a href={tableHref(related.table, { q: related.filter })}>{related.text}</a>}
        {(kind === 'missing-item' || kind === 'other-item') && <ItemRowsButton kind={kind} />}
      </span>{' '}
      {rows ? <RowsLink table={subject} rows={rows} /> : wholeFile}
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
      <details
        open={isSearched || problems.some((problem) => problem.level !== 'quirk' || isOfServer(problem))}
      >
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
