// The static edition's first script. Python is the slowest thing to start, so this begins that
// before the page's own modules and styles are read. It must import nothing.

/** A worker cannot count touch points, by which Pyodide tells an iPad from a Mac. Its name says. */
const startWorker = (script = "engine") =>
  new Worker(new URL(`workers/${script}.js`, import.meta.url), {
    type: "module",
    name: String(navigator.maxTouchPoints),
  });

async function main() {
  const worker = globalThis.Worker && startWorker();
  /** @type {Event[]} */
  const heard = [];
  if (worker) worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
  const loading = import("./static-edition.js");
  // A browser that is too old may not read it, and is told so by browser-check.js.
  loading.catch(() => {});
  const root = document.documentElement;
  if (!root.hasAttribute("data-cure"))
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  if (root.hasAttribute("data-cannot-start")) return worker?.terminate();
  await (await loading).start(startWorker, { worker, heard });
}

void main();

export {};
