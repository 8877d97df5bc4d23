// The service worker. It keeps one version of the site whole, and a newer one waits until the old is closed or the user
// starts it. assemble.mjs puts SITE before this.
/* global SITE */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `sleuth ${scope.registration.scope} `;
const CACHE = FAMILY + SITE.version;

/** @param {Cache} cache @param {{url: string, integrity: string}} file */
async function keep(cache, { url, integrity }) {
  if (await cache.match(url)) return;
  // A Room's address changes with its bytes, so an older version's copy will do.
  const response = (url.startsWith("rooms/") && await caches.match(url)) ||
    await fetch(url, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Made anew, since a page may not come from a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") || "" };
  await cache.put(url, new Response(await response.blob(), { headers }));
}

scope.addEventListener("install", (event) => event.waitUntil(
  caches.open(CACHE).then((cache) => Promise.all(SITE.files.map((file) => keep(cache, file))))));

scope.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
})()));

scope.addEventListener("message", (event) =>
  event.waitUntil(event.data === "claim" ? scope.clients.claim() : scope.skipWaiting()));

scope.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept || fetch(event.request)));
});
