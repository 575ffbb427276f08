import { Compass } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { EmptyState } from '../controls/empty-state';
import { NoticeBar } from '../controls/notice-bar';
import { forgetLastViews } from '../routing/places';
import { href } from '../routing/route';
import { usePath } from '../routing/router';
import { useStorage } from '../storage/storage-store';
import { TableView } from '../table/table-view';
import { usePreferences } from '../work/preferences';
import { closeDrops } from '../work/close-files';
import { useTables, useWorkspace } from '../work/workspace-store';
import { Dialogs } from './dialogs';
import { DropZone } from './drop-zone';
import { ErrorBoundary } from './error-boundary';
import { MessageList } from './message-list';
import { FilesView, RECORD_EXTRAS, VIEWS } from './registry';
import { TableList } from './table-list';
import { TooltipLayer } from './tooltip-layer';
import { TopBar } from './top-bar';
import { usePreparedFactions } from './warm-up';
import { Welcome } from './welcome';
import './shell.css';

/** Invented names must not pass for those of a real file. */
function SampleNotice(): ReactElement | undefined {
  const drops = useWorkspace((state) => state.drops);
  const tables = useTables();
  const sampleTables = tables.filter(({ active }) => drops.find(({ id }) => id === active.dropId)?.isSample);
  if (sampleTables.length === 0) return undefined;
  const close = (
    <button
      type="button"
      className="button compact"
      onClick={() => void closeDrops((drop) => drop.isSample === true)}
    >
      Close the sample
    </button>
  );
  if (sampleTables.length === tables.length) {
    return (
      <NoticeBar severity="info">
        This sample is invented: its names and numbers are not the game’s. Drop your own files to see those.
      </NoticeBar>
    );
  }
  return (
    <NoticeBar severity="warning" actions={close}>
      Invented sample data is still open beside your files ({sampleTables.map(({ name }) => name).join(', ')}
      ), and keys take their names from it.
    </NoticeBar>
  );
}

function titleOf([view, subject]: readonly string[]): string {
  const title = view === 'table' ? subject : VIEWS.find(({ name }) => name === view)?.label;
  return title ? `${title} · dbc-viewer` : 'dbc-viewer';
}

function CurrentView(): ReactElement {
  const [name, subject] = usePath();
  const hasTables = useWorkspace(({ summary }) => (summary?.main.tables.length ?? 0) > 0);
  if (name === undefined) return hasTables ? <FilesView /> : <Welcome />;
  if (name === 'table' && subject !== undefined) return <TableView name={subject} extras={RECORD_EXTRAS} />;
  const entry = VIEWS.find((view) => view.name === name);
  if (entry) return <entry.View />;
  return (
    <EmptyState icon={Compass} title="There is no such view" actions={<a href={href([])}>Go to the start</a>}>
      The address names “{name}”, which the viewer does not have.
    </EmptyState>
  );
}

export function App(): ReactElement {
  const path = usePath();
  const hasTables = useTables().length > 0;
  const awaitsSavedWork = useStorage((state) => state.isRestoring) && !hasTables;
  const theme = usePreferences((state) => state.theme);
  const showsTableList = usePreferences((state) => state.showsTableList);
  usePreparedFactions();

  useEffect(() => {
    document.documentElement.dataset['theme'] = theme;
  }, [theme]);
  useEffect(forgetLastViews, [hasTables]);

  return (
    <div className="app">
      <title>{titleOf(path)}</title>
      <button
        type="button"
        className="button skip-link"
        onClick={() => document.querySelector('main')?.focus()}
      >
        Skip to the view
      </button>
      <TopBar />
      <div className="app-body">
        {hasTables && showsTableList && <TableList />}
        <main className="view" tabIndex={-1}>
          <SampleNotice />

          <ErrorBoundary key={path.join('/')}>{!awaitsSavedWork && <CurrentView />}</ErrorBoundary>
        </main>
      </div>
      <MessageList />
      <Dialogs />
      <DropZone />
      <TooltipLayer />
    </div>
  );
}
