// Runs pack.py in Pyodide, under Node.js.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, output, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/output", output);
for (const folder of packages) python.mountNodeFS(`/packages/${basename(folder)}`, folder);
try {
  python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8") + "\nmain()");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
