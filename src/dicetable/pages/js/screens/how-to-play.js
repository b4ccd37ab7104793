import { ILLUSTRATIONS } from "../games/registry.js";
import { mainButton } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { setTitle, topBar } from "../lib/frame.js";
import { cleanCode } from "../lib/table-code.js";
import { Refusal } from "../transport/refusal.js";
import { words } from "../words.js";

/**
 * @param {Place} place
 * @param {string} game
 */
export async function showHowToPlay({ root, query }, game) {
  if (!Object.hasOwn(ILLUSTRATIONS, game)) throw Refusal.of("no_such_rules");
  const title = words.how.title(words.games[game].title);
  const pictures = (await ILLUSTRATIONS[game]()).illustrations();
  const table = cleanCode(query.get("table") ?? "");
  const back = table ? `t/${table}` : undefined;
  const sections = Object.entries(words.how.sections[game]).map(
    ([name, [heading, ...paragraphs]]) =>
      h(
        "section.card-panel",
        null,
        h("h2", null, heading),
        paragraphs.map((text) => h("p", null, text)),
        pictures[name] && h("div.illustration", null, pictures[name]),
      ),
  );
  const onward = mainButton(back ? words.backToTable : words.how.play, back ?? `?game=${game}`);
  setTitle(title);
  render(root, topBar(title, { back }), h("main.reading", null, sections, onward));
}
