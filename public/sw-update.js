// Part of the service worker: while an update waits to take over, a page that loads gets that update.
// Making it take over at once would remove the files that other tabs still need. Nor is it reliable: Chromium
// first stops this worker, and a tab's request at that moment starts it again and holds the update up.
const { scope } = self.registration;
const PAGE = `${scope}index.html`;

/** All versions share one cache, which lists its entries in the order in which they came. */
async function newestPage() {
  const cache = await caches.open(`workbox-precache-v2-${scope}`);
  const pages = await cache.keys(PAGE, { ignoreSearch: true });
  return cache.match(pages.at(-1) ?? PAGE);
}

self.addEventListener('fetch', (event) => {
  if (!self.registration.waiting) return;
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const answer = (lookup) => event.respondWith(lookup.then((response) => response ?? fetch(request)));
  if (address === scope || address === PAGE) answer(newestPage());
  else if (address.startsWith(`${scope}assets/`)) answer(caches.match(address, { ignoreVary: true }));
});
