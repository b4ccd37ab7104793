// Starting Pyodide in a worker, from this site's own files.

import { BUILD } from "../build.js";

const ROOT = new URL("../../../../", import.meta.url);
const WASM_TYPE = { "Content-Type": "application/wasm" };

// Pyodide keeps wasm-gc off on an iPad only if it finds this, which `main.js` passes as the name.
Object.defineProperty(navigator, "maxTouchPoints", {
  value: Number(self.name),
  configurable: true,
});

/** Something that Python needs did not arrive. */
export class NotFetched extends Error {}

const fetchFile = self.fetch.bind(self);

/**
 * @template T
 * @param {string} path From the site's root.
 * @param {(reply: Response) => Promise<T>} read
 */
export async function download(path, read) {
  try {
    const reply = await fetchFile(new URL(path, ROOT));
    if (reply.ok) return await read(reply);
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw error;
  }
  throw new NotFetched(path);
}

/** Not every host knows the type, without which browsers refuse the file. @param {Response} reply */
function compile(reply) {
  const isTyped = reply.headers.get("Content-Type") === WASM_TYPE["Content-Type"];
  return WebAssembly.compileStreaming(
    isTyped ? reply : new Response(reply.body, { headers: WASM_TYPE }),
  );
}

/** The browser inflates much faster than Python, as it starts, would. @param {Response} reply */
const inflate = ({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

/** @param {string} name */
const runtime = (name) =>
  import(new URL(BUILD.pyodide + name, ROOT).href).catch((error) => {
    throw error instanceof SyntaxError ? error : new NotFetched(name);
  });

/**
 * Pyodide would fetch its files one after another, and if one failed it would leave an uncaught
 * error and wait for ever. So all are fetched here, at once, and handed to it when it asks.
 * @param {string} library The archive that stands for the standard library.
 * @returns {Promise<any>} Pyodide. It is the worker's `python` too, for the browser's console.
 */
export async function startPython(library) {
  const [module, archive, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    download(`${BUILD.pyodide}pyodide.asm.wasm`, compile),
    download(BUILD.python + library, inflate),
    runtime("pyodide.js"),
    runtime("pyodide.asm.js"),
  ]);
  Object.assign(self, { fetch: async () => ({ ok: true, arrayBuffer: async () => archive }) });
  const failure = new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (_reply, imports) => {
      const making = WebAssembly.instantiate(module, imports);
      making.catch(fail);
      return making.then((instance) => ({ instance, module }));
    };
  });
  const starting = loadPyodide({
    indexURL: new URL(BUILD.pyodide, ROOT).href,
    createPyodideModule,
    stdLibURL: library,
    lockFileContents: { info: BUILD.lock, packages: {} },
    env: { DICETABLE_CACHE_DIR: "/tmp/cache", PYTHONDONTWRITEBYTECODE: "1" },
  });
  const python = await Promise.race([starting, failure]);
  return (Object.assign(self, { python, fetch: fetchFile }), python);
}
