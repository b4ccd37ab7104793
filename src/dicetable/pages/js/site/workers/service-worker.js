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

async function hasOnePage() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => isPage(url)).length <= 1;
}

/** Caches are listed oldest first. A later one may be filling for the next version. */
async function dropOlderVersions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = ours.slice(0, Math.max(ours.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** What a page can ask. `from` is one of its own files. @type {Record<string, (from: string) => Promise<boolean>>} */
const QUESTIONS = {
  /** Another site on this host can clear the cache, so it is filled again if need be. */
  async isWhole(from) {
    await fetchAll();
    if ((await QUESTIONS.isMyVersion(from)) && (await hasOnePage())) await dropOlderVersions();
    return true;
  },

  isMyVersion: async (from) => Object.hasOwn(FILES, pathOf(from)),

  /** Not while another tab is open, as it may be in a game. */
  async takeOver() {
    const isAlone = await hasOnePage();
    if (isAlone) void worker.skipWaiting();
    return isAlone;
  },

  /** For a link that the old version cannot read. Other tabs go on with that version's files. */
  async takeOverNow() {
    void worker.skipWaiting();
    return true;
  },
};

/** @param {string} address */
function pathOf(address) {
  return address.replace(/[?#].*/, "").slice(ROOT.length) || "index.html";
}

/** @param {string} address */
function isPage(address) {
  return address.startsWith(ROOT) && pathOf(address) === "index.html";
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const answer = QUESTIONS[event.data.question](event.data.from).catch(() => false);
  event.waitUntil(answer.then((isSo) => event.ports[0].postMessage(isSo)));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = pathOf(url);
  // As 404.html does, for a link whose # was escaped.
  if (path.includes("%23")) return event.respondWith(Response.redirect(url.replace("%23", "#")));
  const isOwn = Object.hasOwn(FILES, path);
  if (!isOwn && !/^(app|python|pyodide)-\w+\//.test(path)) return;
  // A page of an older version goes on getting that version's files.
  const kept = caches.match(ROOT + path, { ...(isOwn && { cacheName: CACHE }), ignoreVary: true });
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
