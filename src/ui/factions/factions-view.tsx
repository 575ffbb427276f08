import type { ComponentType, ReactElement } from 'react';
import type { Overview } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { QueryFallback } from '../controls/empty-state';
import { Select } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { tableHref, type Route, type RouteParams } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { MissingTable } from '../work/missing-table';
import { useTableSummary } from '../work/workspace-store';
import { factionsHref, oneOf, TEMPLATE_TABLE, type PageProps } from './faction-links';
import { FinderPage } from './finder/finder-page';
import { ChangesPage, MatrixPage } from './matrix/matrix-page';
import { PlayerPage } from './player/player-page';
import { ProfilePage } from './profile/profile-page';
import './factions.css';

interface Page {
  /** Undefined for a page without a tab. */
  readonly label?: string;
  readonly path: readonly string[];
  readonly params?: RouteParams;
  readonly choosesPlayer?: boolean;
  readonly View: ComponentType<PageProps>;
}

const MATRIX: Page = { label: 'Matrix', path: [], View: MatrixPage };
const CHANGES: Page = {
  label: 'Changes',
  path: [],
  params: { mode: 'changes' },
  choosesPlayer: true,
  View: ChangesPage,
};
const PAGES: readonly Page[] = [
  MATRIX,
  { label: 'Finder', path: ['finder'], View: FinderPage },
  { label: 'New character', path: ['player'], choosesPlayer: true, View: PlayerPage },
  CHANGES,
  { path: ['template'], choosesPlayer: true, View: ProfilePage },
];

function pageAt({ path: [, name], params }: Route): Page {
  const named = PAGES.find(({ path }) => name !== undefined && path[0] === name.toLowerCase());
  return named ?? (params['mode'] === 'changes' ? CHANGES : MATRIX);
}

function Notices({ overview, page }: { overview: Overview; page: Page }): ReactElement[] {
  const notices = overview.notices.filter(({ kind }) => kind === 'templates' || page.choosesPlayer);
  const hints = notices.filter(({ severity, filter }) => severity === 'info' && !filter);
  // Up to four tables may be lacking, and a bar for each would crowd out the view.
  const joinedHints = hints
    .slice(0, 1)
    .map((hint) => ({ ...hint, message: hints.map(({ message }) => message).join(' ') }));
  return [...notices.filter((notice) => !hints.includes(notice)), ...joinedHints].map(
    ({ severity, message, filter }) => (
      <NoticeBar key={message} severity={severity}>
        {message} {filter && <a href={tableHref(TEMPLATE_TABLE, { q: filter })}>Show the rows</a>}
      </NoticeBar>
    ),
  );
}

function Workbench({ overview }: { overview: Overview }): ReactElement {
  const route = useRoute();
  const page = pageAt(route);
  const asked = route.params['rules'];
  const chosen = oneOf(overview.rules, asked);
  const rules = chosen ?? overview.rules[0] ?? '';
  return (
    <>
      <div className="toolbar factions-header">
        <h1>Factions</h1>
        <nav className="tabs" aria-label="Faction views">
          {PAGES.filter(({ label }) => label).map((tab) => (
            <a
              key={tab.label}
              href={factionsHref(tab.path, tab.params)}
              aria-current={tab === page ? 'page' : undefined}
            >
              {tab.label}
            </a>
          ))}
        </nav>
        <span className="spacer" />
        <Select
          label="Rules"
          value={rules}
          options={overview.rules.map((id) => ({ value: id, label: id }))}
          onChange={(id) => setParams({ rules: id }, 'push')}
        />
      </div>
      {asked && !chosen && (
        <NoticeBar severity="warning">
          There are no rules named “{asked}”, so the {rules} ones apply.
        </NoticeBar>
      )}
      <Notices overview={overview} page={page} />
      <page.View overview={overview} rules={rules} />
    </>
  );
}

export function FactionsView(): ReactElement {
  const isOpen = useTableSummary(TEMPLATE_TABLE) !== undefined;
  const overview = useQuery('factions.overview', isOpen ? {} : undefined);
  if (!isOpen) return <MissingTable name={TEMPLATE_TABLE} />;
  if (!overview.data || overview.failure) return <QueryFallback query={overview} subject="the factions" />;
  return (
    <div className="view workbench">
      <Workbench overview={overview.data} />
    </div>
  );
}
