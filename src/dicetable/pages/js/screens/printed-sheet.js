// A Lumps score sheet to print.

import { messages } from "../i18n/messages.js";
import { die } from "../kit/dice.js";
import { loadStyles } from "../platform/styles.js";
import { button } from "../ui/controls.js";
import { h, render } from "../ui/dom.js";
import { setTitle, topBar } from "../ui/frame.js";

const [PLAYERS, ROUNDS] = [6, 12];
const TOPICS = /** @type {const} */ (["turn", "matches", "bonuses", "winning"]);

/** @param {Place} place */
export async function showPaperSheet({ root, signal }) {
  await loadStyles("paper");
  if (signal.aborted) return;
  const { paper } = messages;
  /** @type {(count: number, draw: (number: number) => Child) => Child} */
  const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index + 1));
  const grid = h(
    "table",
    null,
    h("caption", null, paper.columns),
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, messages.lumps.sheet.round),
        times(PLAYERS, () => h("th", { scope: "col" }, paper.player)),
      ),
    ),
    h(
      "tbody",
      null,
      times(ROUNDS, (round) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, round),
          times(PLAYERS, () => h("td")),
        ),
      ),
    ),
  );
  const rules = TOPICS.map((topic) => {
    const { title, text } = paper.rules[topic];
    return h("div", null, h("dt", null, title), h("dd", null, text));
  });
  const heading = h(
    "div.paper-head",
    null,
    h("h2", null, messages.games.lumps.title),
    [4, 6, 8, 10].map((faces) => die(faces, faces)),
  );
  setTitle(paper.title);
  render(
    root,
    topBar(paper.title, { tools: button(paper.print, () => print(), { icon: "print" }) }),
    h("main.paper", null, heading, grid, h("dl", null, rules)),
  );
}
