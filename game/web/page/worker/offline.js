// The site's service worker. It asks the host for the page, so that a new release is taken up at
// once. If no page comes, it gives the one that `site.js` has kept. That loads its own parts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = { cacheName: `towers-and-rings ${HOME}` };
const PATIENCE = 3000; // milliseconds

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(HOME, CACHE);
  const asking = fetch(request, { cache: "no-cache" });
  if (!kept) {
    return asking;
  }
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asking, late]).catch(() => undefined);
  return answer instanceof Response && answer.status < 400 ? answer : kept;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  if (event.request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(path)) {
    event.respondWith(page(event.request));
  } else if (event.request.headers.get("Accept") === "application/wasm") {
    event.respondWith(caches.match(path, CACHE).then((kept) => kept ?? Response.error()));
  }
});
