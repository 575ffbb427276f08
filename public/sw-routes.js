// Part of the service worker. Chromium stops the old worker to activate an update, and if a tab's request starts
// it again just then, the update waits another 30 seconds or more. So these requests go past the worker.
self.addEventListener('install', (event) => {
  event.waitUntil(
    event.addRoutes?.([
      { condition: { urlPattern: 'assets/*' }, source: 'cache' },
      { condition: { urlPattern: 'definitions*' }, source: 'network' },
    ]),
  );
});
