import { href } from '../routing/route';
import { navigate } from '../routing/router';
import type { GatheredFiles } from '../work/dropped-files';
import { openFiles } from '../work/open-files';

interface Launch {
  readonly files: readonly FileSystemFileHandle[];
  readonly targetURL?: string;
}

declare global {
  interface Window {
    readonly launchQueue?: { setConsumer(consume: (launch: Launch) => void): void };
  }
}

async function gather(handles: Launch['files']): Promise<GatheredFiles> {
  const gathered: GatheredFiles = { files: [], unreadable: [] };
  for (const handle of handles) {
    const blob = await handle.getFile().catch(() => undefined);
    if (blob) gathered.files.push({ path: handle.name, blob });
    else gathered.unreadable.push(handle.name);
  }
  return gathered;
}

async function follow({ files, targetURL }: Launch): Promise<void> {
  if (files.length > 0) {
    const gathered = await gather(files);
    // From the start page, opening goes on to the new table.
    if (gathered.files.length > 0) navigate(href([]));
    await openFiles(gathered);
  } else if (targetURL) {
    // The browser only focuses a window that is already open, and leaves the link to it.
    const { hash } = new URL(targetURL);
    if (hash && hash !== location.hash) navigate(hash);
  }
}

/** Takes the files and links that the system hands to the installed app. */
function openLaunchedFiles(): void {
  window.launchQueue?.setConsumer((launch) => void follow(launch));
}

// Caching the whole app must not compete with the first view for the network.
const CACHING_DELAY_MS = 500;

export function startInstalling(): void {
  openLaunchedFiles();
  // Plain HTTP has no service workers.
  if (!('serviceWorker' in navigator)) return;
  const waiting = navigator.serviceWorker.getRegistration().then(
    (registration) => registration?.waiting,
    () => undefined,
  );
  window.addEventListener('load', () => {
    setTimeout(() => {
      import('./updates')
        .then(async ({ cacheAppAndOfferUpdates }) => cacheAppAndOfferUpdates(await waiting))
        .catch(console.error);
    }, CACHING_DELAY_MS);
  });
}
