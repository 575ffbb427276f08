import { useEffect, type ComponentType, type ReactElement } from 'react';
import type { Overview } from '../../worker/contract';
import { useQuery } from '../work/use-query';
import { QueryFallback } from '../controls/empty-state';
import { Select } from '../controls/inputs';
import { NoticeBar } from '../controls/notice-bar';
import { tableHref, type Route, type RouteParams } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { ServerRowsNotice } from '../server/server-rows-notice';
import { MissingTable } from '../work/missing-table';
import { usePreferences } from '../work/preferences';
import { useHasServerRows, useTableSummary } from '../work/workspace-store';
import { factionsHref, lastParams, oneOf, TEMPLATE_TABLE, type PageProps } from './faction-links';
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
  // It starts on a whole side, whichever character another page shows.
  params: { mode: 'changes', race: undefined, class: undefined },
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

/** Another tab leads to its page as it was left, and the current one starts over. */
function Tabs({ page }: { page: Page }): ReactElement {
  const { params } = useRoute();
  useEffect(() => {
    if (page.label) lastParams.set(page.label, params);
  }, [page, params]);
  return (
    <nav className="tabs" aria-label="Faction views">
      {PAGES.map((tab) => {
        if (!tab.label) return undefined;
        const last = tab === page ? undefined : lastParams.get(tab.label);
        return (
          <a
            key={tab.label}
            href={factionsHref(tab.path, { ...tab.params, ...last, rules: params['rules'] })}
            aria-current={tab === page ? 'page' : undefined}
          >
            {tab.label}
          </a>
        );
      })}
    </nav>
  );
}

function Workbench({ overview }: { overview: Overview }): ReactElement {
  const route = useRoute();
  const page = pageAt(route);
  const templates = useTableSummary(TEMPLATE_TABLE);
  const hasServerRows = useHasServerRows(TEMPLATE_TABLE);
  const ids = overview.rules.map(({ id }) => id);
  const remembered = oneOf(
    ids,
    usePreferences(({ factionRules }) => factionRules),
  );
  const asked = route.params['rules'];
  const chosen = oneOf(ids, asked);
  const rules = chosen ?? remembered ?? ids[0] ?? '';
  const { branch, suitsBetter } = overview.rules.find(({ id }) => id === rules) ?? {};
  // A link that is passed on must show the same to someone with another core.
  useEffect(() => {
    if (!asked && remembered) setParams({ rules: remembered });
  }, [asked, remembered]);

  function choose(id: string): void {
    // The step that Back returns to must name its rules, as the remembered ones are about to change.
    setParams({ rules });
    setParams({ rules: id }, 'push');
    usePreferences.setState({ factionRules: id });
  }

  return (
    <>
      <div className="toolbar factions-header">
        <h1>Factions</h1>
        <Tabs page={page} />
        <span className="spacer" />
        <Select
          label="Rules"
          value={rules}
          options={overview.rules.map(({ id, label }) => ({ value: id, label }))}
          onChange={choose}
        />
      </div>
      {asked && !chosen && (
        <NoticeBar severity="warning">
          There are no rules named “{asked}”, so the {rules} ones apply.
        </NoticeBar>
      )}
      {suitsBetter && (
        <NoticeBar
          severity="info"
          actions={
            <button type="button" className="button compact" onClick={() => choose(suitsBetter)}>
              Use {suitsBetter}
            </button>
          }
        >
          These are the rules of {branch}, which does not run this build.
        </NoticeBar>
      )}
      {templates && hasServerRows && <ServerRowsNotice summary={templates} />}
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
