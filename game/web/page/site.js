// The parts of the site. They are fetched once, and kept unzipped in the browser's cache.
// A release is offered to `worker/offline.js` only when every part of it is there.

import { WASM, asPart } from "./packed.js";

/** @typedef {{page: string, parts: Record<string, {file: string, size: number}>}} Release */

const HOME = new URL(".", location.href).href;
const CACHE = `towers-and-rings ${HOME}`;
const fromHost = fetch.bind(globalThis); // `start.js` puts another in its place

/** @param {string} file @param {(bytes: number) => void} count */
async function download(file, count) {
  const response = await fromHost(file);
  if (!response.ok || !response.body) {
    throw new Error(`${file}: ${response.status}`);
  }
  const counter = new TransformStream({
    transform(piece, onward) {
      count(piece.length);
      onward.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * Chromium keeps what it has compiled of WebAssembly, but only if that came by a fetch.
 * @param {string} file @param {Response} kept
 */
async function throughTheWorker(file, kept) {
  const asking = navigator.serviceWorker.controller && fromHost(file, { headers: { Accept: WASM } });
  const response = await asking?.catch(() => null);
  return response?.headers.get("Content-Type") === WASM ? response : kept;
}

/** @param {Cache} cache @param {Release} release */
async function keepForOffline(cache, release) {
  const wanted = [release.page, ...Object.values(release.parts).map((part) => part.file)];
  const [page, ...parts] = await Promise.all(wanted.map((file) => cache.match(file)));
  if (!page || parts.includes(undefined)) {
    return; // the storage is full, or a tab of a later release has cleared them
  }
  await cache.put(HOME, new Response(page.body, { headers: { "Content-Type": "text/html" } }));
  const addresses = [HOME, ...wanted.map((file) => HOME + file)];
  for (const request of await cache.keys()) {
    if (!addresses.includes(request.url)) {
      await cache.delete(request);
    }
  }
  await navigator.serviceWorker.register("offline.js");
}

/**
 * Without https there is no cache, and the game plays all the same.
 * @param {Release} release
 * @returns {(name: string) => Promise<Response>}
 */
export function siteParts(release) {
  const opening = Promise.resolve().then(() => caches.open(CACHE)).catch(() => undefined);
  const whole = Object.values(release.parts).reduce((sum, part) => sum + part.size, 0);
  /** @type {Promise<unknown>[]} */
  const keeping = [];
  let arrived = 0;

  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    cover.showArrived(arrived / whole);
  }

  /** @param {string} name @param {string} file @param {number} size */
  async function obtain(name, file, size) {
    const cache = await opening;
    const kept = await cache?.match(file).catch(() => undefined);
    if (kept) {
      count(size);
      return name.endsWith(".wasm") ? throughTheWorker(file, kept) : kept;
    }
    const response = asPart(name, await download(file, count));
    keeping.push(Promise.resolve(cache?.put(file, response.clone())).catch(() => {}));
    return response;
  }

  const parts = new Map(Object.entries(release.parts).map(([name, part]) => [name, obtain(name, part.file, part.size)]));
  Promise.all([...parts.values(), obtain("page", release.page, 0)])
    .then(async () => {
      const [cache] = await Promise.all([opening, ...keeping]);
      await (cache && navigator.locks.request(CACHE, () => keepForOffline(cache, release)));
    }, () => cover.say(cover.words.CUT_OFF))
    .catch(() => {}); // it plays, though not offline
  return (name) => parts.get(name) ?? Promise.reject(new Error(`no part is named ${name}`));
}
