import { CloudDownload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { worker } from '../client/worker-client';
import { countOf } from '../../common/wording';
import { runJob, showMessage } from '../controls/messages';
import { useRouter } from '../routing/router';
import { changeWork, useWorkspace } from '../work/workspace-store';

const ARCHIVE_PASSES = 2;
const GET_ZIP = {
  label: 'Get the zip',
  run: (): void =>
    void window.open(
      'https://github.com/wowdev/WoWDBDefs/archive/refs/heads/master.zip',
      '_blank',
      'noreferrer',
    ),
};

/** The only thing in the app that contacts another host. */
async function downloadDefinitions(refresh: boolean): Promise<void> {
  const [, shown] = useRouter.getState().route.path;
  // The names in the first pass can reveal tables in an archive with no listfile, which need a second.
  for (let pass = 0; pass < ARCHIVE_PASSES; pass++) {
    const notices = await runJob('Downloading definitions', (options) =>
      worker.call('workspace.downloadDefinitions', { refresh: refresh && pass === 0, shown }, options),
    );
    // What arrived before a cancel or a failure is used too.
    const summary = await changeWork('Applying definitions', () => ({}));
    for (const { severity, message } of notices ?? [])
      showMessage({
        severity: severity === 'warning' ? 'error' : severity,
        text: message,
        action: message.includes('(429)') ? GET_ZIP : undefined,
      });
    if (!summary || !notices || notices.some(({ severity }) => severity === 'warning')) return;
    if (summary.definitions.missing.length === 0) {
      showMessage({
        severity: 'info',
        text: `WoWDBDefs has definitions for ${countOf(summary.definitions.tableCount, 'open table')}.`,
      });
      return;
    }
  }
}

/** Shows only while a download could bring something new; with `canRefresh`, also to renew an earlier one. */
export function DownloadDefinitionsButton({
  canRefresh,
}: {
  canRefresh?: boolean;
}): ReactElement | undefined {
  const status = useWorkspace((state) => state.summary?.definitions);
  const [isRunning, setRunning] = useState(false);
  const isDownloaded = status?.origin === 'github';
  const refresh = isDownloaded && status.missing.length === 0;
  if ((status?.origin !== undefined && !isDownloaded) || (refresh && !canRefresh)) return undefined;

  async function start(): Promise<void> {
    setRunning(true);
    await downloadDefinitions(refresh);
    setRunning(false);
  }

  return (
    <button
      type="button"
      className="button compact"
      disabled={isRunning}
      data-tip="Fetches the community’s WoWDBDefs for the open tables from GitHub. GitHub sees which definitions are asked for, and nothing of your files’ contents."
      onClick={() => void start()}
    >
      <CloudDownload /> {refresh ? 'Refresh definitions' : 'Download definitions'}
    </button>
  );
}

export function WowdbdefsCredit(): ReactElement {
  return (
    <p>
      Names from{' '}
      <a href="https://github.com/wowdev/WoWDBDefs" target="_blank" rel="noreferrer">
        WoWDBDefs
      </a>
      ,{' '}
      <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank" rel="noreferrer">
        CC BY-SA 4.0
      </a>
    </p>
  );
}
