// Part of the service worker. Chromium stops the old worker to activate an update, and if a tab's request starts
// it again just then, the update waits until it is idle. So the page's requests go past it.
// Those of the Web Worker ignore these routes, and can still hold up an update.
self.addEventListener('install', (event) => {
  event.waitUntil(
    event.addRoutes?.([
      { condition: { urlPattern: 'assets/*' }, source: 'cache' },
      { condition: { urlPattern: 'definitions*' }, source: 'network' },
    ]),
  );
});
