// The worker that runs the table service: `site/browser/engine.py`, over IndexedDB.

import { reasonFor } from "../../platform/indexed-db.js";
import { BUILD } from "../build.js";
import * as database from "../database.js";
import { download, NotFetched, startPython } from "./python.js";

const WRITES = ["create", "commit", "remove"];

/** @type {Map<number, (answer: Uint8Array | string) => void>} */
const solving = new Map();

const canRead = () =>
  database.check().then(
    () => true,
    () => false,
  );
const couldRead = canRead();

const host = {
  /** @type {(name: string, args: string) => Promise<string>} */
  async query(name, args) {
    try {
      const result = await Reflect.get(database, name)(...JSON.parse(args));
      if (WRITES.includes(name)) postMessage({ stored: true });
      return JSON.stringify({ result: result ?? null });
    } catch (error) {
      const failure = reasonFor(error);
      // iOS may refuse this worker a connection for good. The page asks a new one instead.
      if (failure === "storage_lost" && (await couldRead) && !(await canRead()))
        return new Promise(() => postMessage({ cutOff: true }));
      // No request waits for a bot's move, so the page is told directly that saving failed.
      if (name === "commit") postMessage({ trouble: failure });
      return JSON.stringify({ failure, cause: String(error) });
    }
  },

  /** @param {string} message */
  post: (message) => postMessage(JSON.parse(message)),

  /** @type {(number: number, call: any) => Promise<Uint8Array | string>} */
  solve(number, call) {
    postMessage({ solve: { number, call: call.toJs() } });
    return new Promise((done) => solving.set(number, done));
  },

  /** @param {string} name */
  async add_library(name) {
    const python = Reflect.get(self, "python");
    const path = python.pyimport("sys").path;
    if (path.includes(`/${name}`)) return true;
    const bytes = await download(BUILD.python + name, (reply) => reply.arrayBuffer()).catch(
      () => null,
    );
    if (!bytes) return false;
    python.FS.writeFile(`/${name}`, new Uint8Array(bytes));
    path.append(`/${name}`);
    return true;
  },

  /** @param {number} number */
  abandon: (number) => postMessage({ abandon: number }),
};

const started = startPython("engine.zip.zlib").then((python) => {
  python._api.on_fatal = () => postMessage({ failed: "engine_stopped" });
  return python.pyimport("dicetable.site.browser.engine").Engine(host);
});
started.then(
  () => postMessage({ ready: true }),
  (error) => {
    console.warn(error);
    postMessage({
      failed: error instanceof NotFetched ? "engine_not_fetched" : "unsupported",
    });
  },
);

onmessage = async ({ data: { number, operation, args, record, cancel, solved, answer } }) => {
  const engine = await started.catch(() => null);
  if (operation) engine?.request(number, operation, JSON.stringify(args), record);
  else if (cancel !== undefined) engine?.cancel(cancel);
  else {
    solving.get(solved)?.(answer);
    solving.delete(solved);
  }
};
