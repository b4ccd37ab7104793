// The worker that runs the solver, with NumPy: `site/browser/solver.py`.

import { BUILD } from "../build.js";
import { download, NotFetched, startPython } from "./python.js";

const started = Promise.all([
  startPython("solver.zip.zlib"),
  download(`${BUILD.python}solver-files.zip`, (reply) => reply.arrayBuffer()),
]).then(([python, files]) => {
  python.unpackArchive(files, "zip", { extractDir: python._api.sitePackages });
  return python.pyimport("dicetable.site.browser.solver").answer;
});
// It may fail before the first call arrives, which is then told why.
started.catch(() => {});

// Answers with a pickle; or, where it cannot go on, with a refusal's reason.
onmessage = async ({ data: call }) => {
  try {
    const answer = (await started)(call);
    postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    console.warn(error);
    postMessage(error instanceof NotFetched ? "solver_not_fetched" : "solver_stopped");
  }
};
