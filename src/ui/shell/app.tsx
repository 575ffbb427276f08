import { useEffect, type ReactElement } from 'react';
import { usePath } from '../routing/router';
import { useStorage } from '../storage/storage-store';
import { usePreferences } from '../workspace/preferences';
import { useTables } from '../workspace/workspace-store';
import { Dialogs } from './dialogs';
import { DropZone } from './drop-zone';
import { ErrorBoundary } from './error-boundary';
import { MessageList } from './message-list';
import { SampleNotice } from './sample-notice';
import { TableList } from './table-list';
import { TooltipLayer } from './tooltip-layer';
import { TopBar } from './top-bar';
import { CurrentView, titleOf, usePreparedFactions } from './views';
import './shell.css';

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
