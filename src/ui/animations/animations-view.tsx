import { ChevronsDownUp, ChevronsUpDown, Repeat2, SearchX } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { foldName } from '../../common/names';
import type { AnimationTree } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { EmptyState, QueryFallback } from '../controls/empty-state';
import { countOf, formatCount } from '../../common/wording';
import { IconButton } from '../controls/icon-button';
import { NoticeBar } from '../controls/notice-bar';
import { useViewSearch, ViewSearch } from '../controls/view-search';
import { integerParam, tableHref } from '../routing/route';
import { useRoute } from '../routing/router';
import { UnreadableCopy } from '../table/unreadable-copy';
import { MissingTable } from '../work/missing-table';
import { useTableSummary } from '../work/workspace-store';
import { ANIMATION_TABLE, nameOf, treeHref } from './animation-link';
import { AnimationPanel } from './animation-panel';
import { choose, FallbackTree } from './fallback-tree';
import { matches, useTreeRows } from './tree-rows';
import './animations.css';

const LINKED_LOOPS = 4;
const NAMED_MEMBERS = 3;

function LoopLinks({ loops }: Pick<AnimationTree, 'loops'>): ReactElement {
  return (
    <>
      <span>{loops.length === 0 ? 'No loops' : `${countOf(loops.length, 'loop')}:`}</span>
      {loops.slice(0, LINKED_LOOPS).map((loop) => (
        <a key={loop[0]?.id} className="inline-group" href={treeHref(loop[0]?.id ?? 0)}>
          <Repeat2 />
          {loop.slice(0, NAMED_MEMBERS).map(nameOf).join(', ')}
          {loop.length > NAMED_MEMBERS && ' …'}
        </a>
      ))}
      {loops.length > LINKED_LOOPS && <span>and more at the end of the tree</span>}
    </>
  );
}

function TreeView({ tree: { nodes, loops, repeatedCount } }: { tree: AnimationTree }): ReactElement {
  const { params } = useRoute();
  const search = useViewSearch();
  const chosenId = integerParam(params['id']);
  const { rows, toggle, openAll, closeAll } = useTreeRows(nodes, search, chosenId);
  const found = nodes.filter((node) => matches(node, search));
  const hasNames = nodes.some(({ item }) => item.name && !item.isOurName);
  const treeElement = useRef<HTMLDivElement>(null);

  function enterTree(event: KeyboardEvent): void {
    const best = found.find(({ item }) => foldName(item.name) === foldName(search)) ?? found[0];
    if (!best || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    if (search || chosenId === undefined) choose(best.item.id);
    treeElement.current?.focus();
  }

  return (
    <div className="view-split">
      <div className="view">
        <div className="toolbar">
          <h1>Animations</h1>
          <ViewSearch label="Find an animation" placeholder="Find by name or ID" onKeyDown={enterTree} />
          <span className="spacer" />
          <IconButton icon={ChevronsUpDown} label="Expand all" onClick={openAll} />
          <IconButton icon={ChevronsDownUp} label="Collapse all" onClick={closeAll} />
        </div>
        {!hasNames && nodes.length > 1 && (
          <NoticeBar severity="info">
            This file has no names, so animations go by ID. The well-known ones have the viewer’s own names,
            in <i>italics</i>.
          </NoticeBar>
        )}
        {repeatedCount > 0 && (
          <NoticeBar severity="warning">
            The tree shows the first row of each ID, which leaves out {countOf(repeatedCount, 'row')} with a
            duplicate ID. <a href={tableHref(ANIMATION_TABLE)}>Show the table</a>
          </NoticeBar>
        )}
        {rows.length > 0 ? (
          <FallbackTree ref={treeElement} nodes={nodes} rows={rows} chosenId={chosenId} onToggle={toggle} />
        ) : (
          <EmptyState
            icon={SearchX}
            title={search ? `No animation matches “${search}”` : `${ANIMATION_TABLE} has no rows`}
          />
        )}
        <div className="view-footer">
          <span role="status">
            {search && `${formatCount(found.length)} of `}
            {countOf(nodes.length, 'animation')}
          </span>
          <LoopLinks loops={loops} />
        </div>
      </div>
      <AnimationPanel id={chosenId} />
    </div>
  );
}

export function AnimationsView(): ReactElement {
  const summary = useTableSummary(ANIMATION_TABLE);
  const query = useQuery('animations.tree', summary?.layout && {});
  if (!summary) return <MissingTable name={ANIMATION_TABLE} />;
  if (!summary.layout) return <UnreadableCopy name={summary.name} copy={summary.active} />;
  if (!query.data || query.failure) return <QueryFallback query={query} subject="the fallback tree" />;
  return <TreeView tree={query.data} />;
}
