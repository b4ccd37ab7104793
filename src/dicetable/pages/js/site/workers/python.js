// Starting Pyodide in a worker, from this site's own files.

import { BUILD } from "../build.js";

const ROOT = new URL("../../../../", import.meta.url);

/** Something that Python needs did not arrive. */
export class NotFetched extends Error {}

/** @param {string} path From the site's root. */
export async function download(path) {
  try {
    const reply = await fetch(new URL(path, ROOT));
    if (reply.ok) return await reply.arrayBuffer();
  } catch {
    // Thrown as NotFetched, below.
  }
  throw new NotFetched(path);
}

/** @param {string} name */
const runtime = (name) =>
  import(new URL(BUILD.pyodide + name, ROOT).href).catch((error) => {
    throw error instanceof SyntaxError ? error : new NotFetched(name);
  });

/**
 * Pyodide would only log a failure to load its WebAssembly, and then wait for ever.
 * @returns {Promise<never>}
 */
function watchWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        let reply = await source;
        // Not every host knows this type, without which browsers refuse the file.
        const headers = { "Content-Type": "application/wasm" };
        if (reply.ok && reply.headers.get("Content-Type") !== headers["Content-Type"])
          reply = new Response(reply.body, { headers });
        return await instantiateStreaming(reply, imports);
      } catch (error) {
        const isNetworks = error instanceof TypeError || error instanceof DOMException;
        fail(isNetworks ? new NotFetched("pyodide.asm.wasm") : error);
        throw error;
      }
    };
  });
}

/**
 * @param {string} library The archive that stands for the standard library.
 * @returns {Promise<any>} Pyodide. It is the worker's `python` too, for the browser's console.
 */
export async function startPython(library) {
  const failure = watchWebAssembly();
  const archive = download(BUILD.python + library);
  const starting = (async () => {
    const { loadPyodide } = await runtime("pyodide.js");
    return loadPyodide({
      indexURL: new URL(BUILD.pyodide, ROOT).href,
      createPyodideModule: async (/** @type {object} */ settings) =>
        (await runtime("pyodide.asm.js")).default(settings),
      stdLibURL: URL.createObjectURL(new Blob([await archive])),
      lockFileContents: { info: BUILD.lock, packages: {} },
      env: { DICETABLE_CACHE_DIR: "/tmp/cache", PYTHONDONTWRITEBYTECODE: "1" },
    });
  })();
  const [python] = await Promise.race([Promise.all([starting, archive]), failure]);
  return (Object.assign(self, { python }), python);
}
