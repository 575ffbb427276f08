import { CircleCheck, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableVerdict } from '../../worker/compare/overview';
import { Checkbox } from '../controls/checkbox';
import { EmptyState } from '../controls/empty-state';
import { countOf, formatCount, joinPresent } from '../controls/format';
import { NoticeBar } from '../controls/notice-bar';
import { DownloadDefinitionsButton } from '../files/download-definitions';
import { setParams, useRoute } from '../routing/router';
import { useWorkspace } from '../workspace/workspace-store';
import { ChangedTables, type ChangedTable } from './changed-tables';
import { FACTION_CHANGES_HREF, ignoresText } from './compare-params';
import { TableGroups } from './table-groups';
import { IgnoreTextCheckbox, LanguageNotice } from './text-choice';
import { useComparing } from './use-comparing';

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
      </div>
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
