// Keeps one whole version of the site, and answers from it. `dicetable site` puts this at the
// site's root, after `VERSION` and `FILES`: each file's path and its hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PREFIX = `dicetable ${ROOT} `;
const CACHE = PREFIX + VERSION;

/** Fetches what the cache lacks. If a file is missing or wrong this fails, and so does an install. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => pathOf(url)));
  const missing = Object.keys(FILES).filter((path) => !held.has(path));
  await Promise.all(missing.map(async (path) => cache.put(ROOT + path, await obtain(path))));
}

/** @param {string} path */
async function obtain(path) {
  // A folder's name changes with its contents, so what is kept from before is still right.
  if (path.includes("/"))
    return (await caches.match(ROOT + path)) ?? download(ROOT + path, FILES[path]);
  const reply = await download(ROOT + path, null);
  // Hosts may add to a page, so it is not checked by its hash; but it must name this version.
  const main = Object.keys(FILES).find((other) => other.endsWith("/site/main.js")) ?? "";
  if (path === "index.html" && !(await reply.clone().text()).includes(main))
    throw new Error("The host has another version now.");
  return reply;
}

/**
 * @param {string} address
 * @param {string | null} integrity
 */
async function download(address, integrity) {
  const reply = await (integrity
    ? fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }))
    : fetch(address, { cache: "no-cache" }));
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  // Some hosts send index.html on to the folder, and a page cannot be opened from a redirect.
  return reply.redirected ? new Response(reply.body, reply) : reply;
}

/** Caches are listed oldest first. A later one may be filling for the next version. */
async function dropOlderVersions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = ours.slice(0, Math.max(ours.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {MessagePort} page Told whether everything is here. Another site on this host can clear it. */
async function check(page) {
  page.postMessage(
    await fetchAll().then(
      () => true,
      () => false,
    ),
  );
}

/** Another tab may be in a game, and would lose the files of its own version. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => isPage(url)).length <= 1) await worker.skipWaiting();
}

/** @param {string} address */
function pathOf(address) {
  return address.replace(/[?#].*/, "").slice(ROOT.length) || "index.html";
}

/** @param {string} address */
function isPage(address) {
  return address.startsWith(ROOT) && pathOf(address) === "index.html";
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "check" ? check(event.ports[0]) : takeOverIfAlone()),
);
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT) || !Object.hasOwn(FILES, pathOf(url))) return;
  const kept = caches.match(ROOT + pathOf(url), { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
