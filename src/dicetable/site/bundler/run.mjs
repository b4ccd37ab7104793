// Runs pack.py in Pyodide, under Node.js.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, packageFolder, charsetFolder, numpyFolder, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/packages/dicetable", packageFolder);
python.mountNodeFS("/packages/charset_normalizer", charsetFolder);
python.mountNodeFS("/output", output);
python.mountNodeFS("/packages/numpy", join(numpyFolder, "numpy"));
try {
  python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8") + "\nmain()");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
