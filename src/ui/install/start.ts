import { openLaunchedFiles } from './launched-files';

// Caching the whole app must not compete with the first view for the network.
const CACHING_DELAY_MS = 500;

export function startInstalling(): void {
  openLaunchedFiles();
  window.addEventListener('load', () => {
    setTimeout(() => {
      import('./updates')
        .then(({ cacheAppAndOfferUpdates }) => cacheAppAndOfferUpdates())
        .catch(console.error);
    }, CACHING_DELAY_MS);
  });
}
