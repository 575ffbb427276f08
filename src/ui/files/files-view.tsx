import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../work/use-query';
import { worker } from '../client/worker-client';
import { countOf, formatSize } from '../../common/wording';
import { MenuButton } from '../controls/popup-button';
import { download } from '../controls/download-and-copy';
import { href } from '../routing/route';
import { navigate } from '../routing/router';
import { DatabaseCard } from '../server/database-card';
import { StorageCard } from '../storage/storage-card';
import { closeFiles } from '../work/close-files';
import { NOTHING_OPEN, useTables, useWorkspace } from '../work/workspace-store';
import { ArchivesCard } from './archives-card';
import { DefinitionsCard } from './definitions-card';
import { DropsCard } from './drops-card';
import { TablesCard } from './tables-card';
import './files.css';

async function closeAll(): Promise<void> {
  if (
    !(await closeFiles(
      () => true,
      () => NOTHING_OPEN,
    ))
  )
    return;
  navigate(href([]));
}

export function FilesView(): ReactElement {
  const tables = useTables();
  const hasDrops = useWorkspace((state) => state.drops.length > 0);
  const hasDumps = useWorkspace(({ summary }) => Boolean(summary?.main.dumpCount));
  const exports = (useQuery('export.forms', {}).data ?? []).map(({ id, name }) => ({
    label: name,
    onSelect: () =>
      void download('Exporting all tables', (options) => worker.call('export.all', { form: id }, options)),
  }));
  return (
    <div className="view">
      <div className="toolbar">
        <h1>Files</h1>
        <span className="muted spacer">
          {countOf(tables.length, 'table')},{' '}
          {formatSize(tables.reduce((sum, { active }) => sum + active.size, 0))}
        </span>
        {tables.length > 0 && exports.length > 0 && (
          <MenuButton
            label="Export all as a zip"
            face={
              <>
                <Download /> Export all as a zip
              </>
            }
            groups={[exports]}
          />
        )}
        <button type="button" className="button" disabled={!hasDrops} onClick={() => void closeAll()}>
          Close all
        </button>
      </div>
      <div className="view-body">
        <div className="card-stack">
          {hasDrops && <DropsCard />}
          {hasDumps && <DatabaseCard />}
          <StorageCard />
          <DefinitionsCard />
          <ArchivesCard />
          {tables.length > 0 && <TablesCard tables={tables} />}
        </div>
      </div>
    </div>
  );
}
