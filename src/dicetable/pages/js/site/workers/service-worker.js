// Keeps one whole version of the site, and answers from it. `dicetable site` puts this at the
// site's root, after `VERSION` and `FILES`: each file's path and its hash.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PREFIX = `dicetable ${ROOT} `;
const CACHE = PREFIX + VERSION;

/** If any file is missing or wrong this fails, and the version in use stays. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const address = new URL(path, ROOT).href;
      // A folder's name changes with its contents, so what is kept from before is still right.
      const isVersioned = path.includes("/");
      const kept = isVersioned && (await caches.match(address));
      await cache.put(address, kept || (await download(address, isVersioned ? integrity : null)));
    }),
  );
  // Hosts may add to a page, so it has no hash; but it must name this version's files.
  const page = await (await cache.match(new URL("index.html", ROOT)))?.text();
  const main = Object.keys(FILES).find((path) => path.endsWith("/site/main.js"));
  if (!main || !page?.includes(main)) throw new Error("The site changed while it was fetched.");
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

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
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
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT) || !Object.hasOwn(FILES, pathOf(url))) return;
  const kept = caches.match(ROOT + pathOf(url), { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
