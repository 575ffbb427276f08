import { CircleCheck, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableVerdict } from '../../worker/contract';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount, joinPresent } from '../../common/wording';
import { Checkbox } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { DownloadDefinitionsButton } from '../files/download-definitions';
import { IntroducedNotice, ModButtons } from '../mod/mod-buttons';
import { tableHref } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { useWorkspace } from '../work/workspace-store';
import { compareHref, FACTION_CHANGES_HREF, ignoresText } from './compare-params';
import { IgnoreTextCheckbox, LanguageNotice } from './diff-options';
import { useComparing } from './use-comparing';

type ChangedTable = TableVerdict & { readonly status: 'changed' };

const COUNTS = [
  ['added', 'Rows added'],
  ['removed', 'Removed'],
  ['changed', 'Changed'],
  ['same', 'Same'],
] as const;
const COLUMNS_NAMED = 4;

function columnsOf({ changedColumns, unmatchedColumns }: ChangedTable): string {
  const rest = changedColumns.length - COLUMNS_NAMED;
  return joinPresent(
    ' · ',
    changedColumns.slice(0, COLUMNS_NAMED).join(', ') + (rest > 0 ? ` +${rest}` : ''),
    unmatchedColumns > 0 && `${countOf(unmatchedColumns, 'column')} on one side only`,
  );
}

function ChangedTables({ tables }: { tables: readonly ChangedTable[] }): ReactElement {
  const { params } = useRoute();
  return (
    <section className="card">
      <table className="list-table changed-tables" aria-label="Changed tables">
        <thead>
          <tr>
            <th scope="col">Changed table</th>
            {COUNTS.map(([key, heading]) => (
              <th key={key} scope="col" className="numeric">
                {heading}
              </th>
            ))}
            <th scope="col">Changed columns</th>
          </tr>
        </thead>
        <tbody>
          {tables.map((table) => (
            <tr key={table.name}>
              <th scope="row">
                <a href={compareHref(table.name, params)}>{table.name}</a>{' '}
                {table.isGuessed && <span className="tag">guessed</span>}
              </th>
              {COUNTS.map(([key]) => (
                <td key={key} className={table.counts[key] > 0 ? `numeric change-${key}` : 'numeric zero'}>
                  {formatCount(table.counts[key])}
                </td>
              ))}
              <td className="muted small">{columnsOf(table)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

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
function TableGroups({ verdicts }: { verdicts: readonly TableVerdict[] }): ReactElement[] {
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

type Status = TableVerdict['status'];

const DIFFERENCES = ['changed', 'added', 'removed'] as const;
const IN_BOTH: readonly Status[] = ['changed', 'same', 'identical'];
const REACTION_TABLES: ReadonlySet<string> = new Set(['factiontemplate', 'faction']);

function countWith(verdicts: readonly TableVerdict[], ...statuses: readonly Status[]): number {
  return verdicts.filter(({ status }) => statuses.includes(status)).length;
}

/** `2 tables changed, 1 added, 240 the same` */
function summaryOf(verdicts: readonly TableVerdict[]): string {
  const [changed = 0, added = 0, removed = 0] = DIFFERENCES.map((status) => countWith(verdicts, status));
  const [same, unread] = [countWith(verdicts, 'same', 'identical'), countWith(verdicts, 'unreadable')];
  return joinPresent(
    ', ',
    `${countOf(changed, 'table')} changed`,
    added > 0 && `${formatCount(added)} added`,
    removed > 0 && `${formatCount(removed)} removed`,
    same > 0 && `${formatCount(same)} the same`,
    unread > 0 && `${formatCount(unread)} not compared`,
  );
}

function NoDifferences({ shared }: { shared: number }): ReactElement {
  return (
    <EmptyState icon={CircleCheck} title="No differences">
      {shared === 1
        ? 'The one table that both sides have is'
        : `All ${formatCount(shared)} tables that both sides have are`}{' '}
      the same.
    </EmptyState>
  );
}

export function Overview(): ReactElement {
  const { params } = useRoute();
  const isShadowed = useWorkspace((state) => state.choices.baselineBelow !== undefined);
  const areWhole = params['whole'] === 'yes';
  const {
    data: verdicts,
    busy,
    fallback,
  } = useComparing('compare.overview', { ignoresText: ignoresText(params), areWhole }, 'the tables');
  if (!verdicts) return fallback;
  const changed = verdicts.filter((verdict): verdict is ChangedTable => verdict.status === 'changed');
  const shared = countWith(verdicts, ...IN_BOTH);
  const guessed = changed.filter(({ isGuessed }) => isGuessed).length;
  const isQuiet = countWith(verdicts, ...DIFFERENCES, 'unreadable') === 0;
  const mod = { before: 'baseline', areWhole } as const;

  return (
    <>
      <div className="toolbar compare-options">
        <h1>Compare</h1>
        <span role="status" className="muted">
          {summaryOf(verdicts)}
        </span>
        {busy}
        <span className="spacer" />
        <IgnoreTextCheckbox />
        {!isShadowed && (areWhole || countWith(verdicts, 'only-open', 'only-baseline') > 0) && (
          <Checkbox
            checked={areWhole}
            onChange={(checked) => setParams({ whole: checked ? 'yes' : undefined }, 'push')}
          >
            Both sets are complete
          </Checkbox>
        )}
        {changed.some(({ name }) => REACTION_TABLES.has(name.toLowerCase())) && (
          <a className="button" href={FACTION_CHANGES_HREF}>
            <Swords /> Changed reactions
          </a>
        )}
        <ModButtons spec={mod} disabled={isQuiet} />
      </div>
      <IntroducedNotice spec={mod} />
      <LanguageNotice languages={changed.find(({ languages }) => languages)?.languages} />
      {guessed > 0 && (
        <NoticeBar severity="info" actions={<DownloadDefinitionsButton />}>
          No definition fits {countOf(guessed, 'changed table')}. Guessed columns are matched by position.
        </NoticeBar>
      )}
      <div className="view-body">
        <div className="card-stack">
          {isQuiet && shared > 0 && <NoDifferences shared={shared} />}
          {isQuiet && shared === 0 && <p className="muted">The two sides have no table in common.</p>}
          {changed.length > 0 && <ChangedTables tables={changed} />}
          <TableGroups verdicts={verdicts} />
        </div>
      </div>
    </>
  );
}
