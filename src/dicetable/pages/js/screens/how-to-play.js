import { GAMES } from "../games/registry.js";
import { cleanCode } from "../transport/http.js";
import { mainButton } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { page, setTitle, showFailure, topBar } from "../lib/frame.js";
import { words } from "../words.js";

/** @param {string} game */
export function showHowToPlay(game) {
  if (!Object.hasOwn(GAMES, game))
    return showFailure(Object.assign(new Error(words.how.unknown), { code: "not_found" }));
  const title = words.how.title(words.games[game].title);
  const pictures = GAMES[game].illustrations();
  const table = cleanCode(new URLSearchParams(location.search).get("table") ?? "");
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
  const onward = mainButton(back ? words.backToTable : words.how.play, back ?? `./?game=${game}`);
  setTitle(title);
  render(page, topBar(title, { back }), h("main.reading", null, sections, onward));
}
