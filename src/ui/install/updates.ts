import { registerSW } from 'virtual:pwa-register';
import { showMessage, withdrawMessage } from '../controls/messages';

// Browsers look for a new version on each load, but an installed app may stay open for days.
const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const READY = 'A new version of the viewer is ready.';

function reload(): void {
  location.reload();
}

/** No tab reloads unless its own user asks: it may hold work that is not saved. */
export function cacheAppAndOfferUpdates(): void {
  let isAccepted = false;
  let isNewVersionActive = false;

  function update(): void {
    isAccepted = true;
    if (isNewVersionActive) reload();
    else void activateNewVersion();
  }

  function offer(text: string): void {
    showMessage({
      severity: 'info',
      isLasting: true,
      text,
      action: { label: 'Reload to update', run: update },
    });
  }

  function onNewVersionActive(): void {
    isNewVersionActive = true;
    withdrawMessage(READY);
    if (isAccepted) reload();
    else offer('The viewer was updated in another tab. Some views here may not open until you reload.');
  }

  const activateNewVersion = registerSW({
    onNeedRefresh() {
      offer(READY);
      // The plugin's own signal stays silent in a page that began as the first visit.
      navigator.serviceWorker.addEventListener('controllerchange', onNewVersionActive);
    },
    onNeedReload: () => undefined,
    onRegisteredSW(_url, registration) {
      // Being offline is no fault.
      setInterval(() => void registration?.update().catch(() => undefined), CHECK_INTERVAL_MS);
    },
  });
}
