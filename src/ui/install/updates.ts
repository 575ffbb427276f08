import { registerSW } from 'virtual:pwa-register';
import { showMessage, withdrawMessage } from '../controls/messages';

// Browsers look for a new version on each load, but an installed app may stay open for days.
const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const READY = 'A new version of the viewer is ready.';

/**
 * No tab reloads unless its own user asks: it may hold work that is not saved. Reloading is all that an update
 * takes (see public/sw-update.js), so this page already is the version that was waiting when it loaded.
 */
export function cacheAppAndOfferUpdates(waitingAtLoad: ServiceWorker | null | undefined): void {
  const otherTabs = new BroadcastChannel('dbc-viewer-update');

  function update(): void {
    otherTabs.postMessage('updated');
    location.reload();
  }

  /** Only to a page that is out of date. */
  async function offer(text: string): Promise<void> {
    const { waiting } = await navigator.serviceWorker.ready;
    if (!waiting || waiting === waitingAtLoad) return;
    if (text !== READY) withdrawMessage(READY);
    showMessage({
      severity: 'info',
      isLasting: true,
      text,
      action: { label: 'Reload to update', run: update },
    });
  }

  otherTabs.addEventListener('message', () => void offer('The viewer was updated in another tab.'));
  registerSW({
    onNeedRefresh: () => void offer(READY),
    onNeedReload: () => undefined,
    onRegisteredSW(_url, registration) {
      // Being offline is no fault.
      setInterval(() => void registration?.update().catch(() => undefined), CHECK_INTERVAL_MS);
    },
  });
}
