import type { ReactElement } from 'react';
import type { TableVerdict } from '../../worker/compare/overview';
import { countOf, formatCount } from '../controls/format';
import { tableHref } from '../routing/route';

interface Group {
  readonly status: TableVerdict['status'];
  readonly title: string;
  readonly about?: string;
  /** The open files have these tables. */
  readonly isLinked: boolean;
  readonly startsOpen?: boolean;
}

const GROUPS: readonly Group[] = [
  { status: 'added', title: 'Added tables', isLinked: true, startsOpen: true },
  { status: 'removed', title: 'Removed tables', isLinked: false, startsOpen: true },
  { status: 'unreadable', title: 'Not compared', isLinked: true, startsOpen: true },
  {
    status: 'same',
    title: 'Same content',
    about: 'The bytes differ, but no compared value does.',
    isLinked: true,
  },
  { status: 'identical', title: 'Identical files', isLinked: true },
  {
    status: 'only-open',
    title: 'Only in the open files',
    about: 'The baseline is a partial set, so these need not be new.',
    isLinked: true,
  },
  {
    status: 'only-baseline',
    title: 'Only in the baseline',
    about: 'The open files are a partial set, so these need not be gone.',
    isLinked: false,
  },
];

function remarkOn(verdict: TableVerdict): string | undefined {
  if (verdict.status === 'unreadable') return verdict.reason;
  return 'rowCount' in verdict && verdict.rowCount !== undefined
    ? countOf(verdict.rowCount, 'row')
    : undefined;
}

/** The tables that have no rows to compare, by the reason why. */
export function TableGroups({ verdicts }: { verdicts: readonly TableVerdict[] }): ReactElement[] {
  return GROUPS.flatMap(({ status, title, about, isLinked, startsOpen }) => {
    const tables = verdicts.filter((verdict) => verdict.status === status);
    if (tables.length === 0) return [];
    return (
      <details key={status} className="card table-group" open={startsOpen}>
        <summary>
          <strong>{title}</strong> <span className="badge">{formatCount(tables.length)}</span>{' '}
          <span className="muted">{about}</span>
        </summary>
        <ul aria-label={title} className={status === 'unreadable' ? undefined : 'in-columns'}>
          {tables.map((table) => (
            <li key={table.name}>
              {isLinked ? <a href={tableHref(table.name)}>{table.name}</a> : table.name}{' '}
              <span className="muted small">{remarkOn(table)}</span>
            </li>
          ))}
        </ul>
      </details>
    );
  });
}
