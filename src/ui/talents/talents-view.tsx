import { MousePointerClick, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../common/wording';
import type { ShownTree, TableSummary } from '../../worker/contract';
import { EmptyState, QueryFallback } from '../controls/empty-state';
import { Select } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { useIsEditing } from '../editing/edit-mode';
import { EditSwitch } from '../editing/edit-switch';
import { HistoryButtons } from '../editing/history';
import { href, integerParam, tableHref } from '../routing/route';
import { navigate, useRoute } from '../routing/router';
import { LackingTables } from '../spells/spell-tooltip';
import { UnreadableCopy } from '../table/unreadable-copy';
import { MissingTable } from '../work/missing-table';
import { useQuery } from '../work/use-query';
import { useTableSummary } from '../work/workspace-store';
import { chooseTalent, TalentGrid } from './talent-grid';
import { TalentPanel } from './talent-panel';
import './talents.css';

const MAX_NOTICES = 3;

function tabHref(id: number | undefined): string {
  return href(['talents'], { tab: id?.toString() });
}

function TreeChoice({ tree: { tabs, tab } }: { tree: ShownTree }): ReactElement {
  const owners = [...new Set([tab?.owner, ...tabs.map(({ owner }) => owner)].slice(tab ? 1 : 0))];
  return (
    <>
      <Select
        label="Class"
        value={tab?.owner}
        options={owners.map((owner) => ({ value: owner, label: owner ?? '' }))}
        onChange={(chosen) => navigate(tabHref(tabs.find(({ owner }) => owner === chosen)?.id))}
      />
      <nav className="tabs" aria-label="Trees">
        {tabs
          .filter(({ owner }) => owner === tab?.owner)
          .map(({ id, name }) => (
            <a key={id} href={tabHref(id)} aria-current={id === tab?.id ? 'page' : undefined}>
              {name}
            </a>
          ))}
      </nav>
    </>
  );
}

function TreeView({ tree, table }: { tree: ShownTree; table: TableSummary }): ReactElement {
  const { params } = useRoute();
  const isEditing = useIsEditing(table);
  const { tab, talents, lacking } = tree;
  const chosen = talents.find(({ id }) => id === integerParam(params['id']));
  return (
    <div className="view-split">
      <div className="view">
        <div className="toolbar">
          <h1>Talents</h1>
          <TreeChoice tree={tree} />
          <div className="inline-group talent-tools">
            {isEditing && <HistoryButtons />}
            <EditSwitch table={table} />
          </div>
        </div>
        {talents
          .filter(({ fault, isOutside }) => fault !== undefined || isOutside)
          .slice(0, MAX_NOTICES)
          .map((talent) => (
            <NoticeBar key={talent.handle} severity="warning">
              <button type="button" className="link-button" onClick={() => chooseTalent(talent)}>
                {talent.name}
              </button>
              : {talent.fault} {talent.isOutside && 'Its place is too far out to be drawn.'}
            </NoticeBar>
          ))}
        {tab ? (
          <div className="view-body">
            <TalentGrid key={tab.id} tree={tree} chosen={chosen} isEditing={isEditing} />
          </div>
        ) : (
          <EmptyState
            icon={SearchX}
            title={params['tab'] ? `TalentTab has no row ${params['tab']}` : 'TalentTab has no rows'}
          />
        )}
        <div className="view-footer">
          <span role="status">
            {countOf(talents.length, 'talent')},{' '}
            {countOf(talents.flatMap(({ ranks }) => ranks).length, 'rank')}
          </span>
          {tab && <a href={tableHref('Talent', { q: `TabID=${tab.id}` })}>Show the rows</a>}
          {isEditing && <span>Drag a talent, or move it with Shift and the arrow keys.</span>}
          <LackingTables tables={lacking} purpose="for names and tooltips" />
        </div>
      </div>
      {chosen ? (
        <TalentPanel tree={tree} talent={chosen} isEditing={isEditing} />
      ) : (
        <div className="side-panel">
          <EmptyState icon={MousePointerClick} title="Choose a talent">
            Its ranks and what it requires show here.
          </EmptyState>
        </div>
      )}
    </div>
  );
}

export function TalentsView(): ReactElement {
  const [talents, tabs] = [useTableSummary('Talent'), useTableSummary('TalentTab')];
  const tabId = integerParam(useRoute().params['tab']);
  const query = useQuery('talents.tree', talents?.layout && tabs?.layout && { tabId });
  if (!talents || !tabs) return <MissingTable name={talents ? 'TalentTab' : 'Talent'} />;
  const unreadable = [talents, tabs].find(({ layout }) => !layout);
  if (unreadable) return <UnreadableCopy name={unreadable.name} copy={unreadable.active} />;
  if (!query.data || query.failure) return <QueryFallback query={query} subject="the talent trees" />;
  return <TreeView tree={query.data} table={talents} />;
}
