import { button, oneLineForm, textField } from "../lib/controls.js";
import { attempt } from "../lib/dialogs.js";
import { h, render } from "../lib/dom.js";
import { page, setTitle } from "../lib/frame.js";
import { canRemember, knownTable, rememberTable } from "../lib/storage.js";
import { cleanCode } from "../lib/table-code.js";
import { isRefusal, Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";
import { createNewGame, goToTable } from "./new-game.js";
import { createPastGames } from "./past-games.js";

export async function showHome() {
  const catalogue = await request("catalogue");
  const newGame = createNewGame(catalogue, redraw);
  const pastGames = createPastGames(redraw);
  let typedCode = "";

  const join = () =>
    attempt(async () => {
      const code = cleanCode(typedCode) || "-";
      await request("view", { code, token: knownTable(code).token });
      goToTable(code);
    });

  function redraw() {
    const codeField = textField(words.home.code, typedCode, (typed) => (typedCode = typed), {
      autocapitalize: "characters",
      enterkeyhint: "go",
    });
    const joining = h(
      "section.card-panel.by-code",
      null,
      h("h2", null, words.home.joinTitle),
      oneLineForm(codeField, words.home.join, join),
    );
    const more = h(
      "nav.more",
      null,
      catalogue.games.map(({ name }) =>
        button(words.home.howTo(words.games[name].title), `how/${name}`, {
          icon: "book",
          look: "quiet",
        }),
      ),
      button(words.home.paper, "sheet", { icon: "print", look: "quiet" }),
      button(words.home.upload, () => picker.click(), { icon: "upload", look: "quiet" }),
    );
    const { latest, lists } = pastGames();
    render(
      page,
      h(
        "main.home",
        null,
        h("header.masthead", null, h("h1", null, words.product), h("p", null, words.home.tagline)),
        latest,
        newGame(),
        h("div.home-side", null, joining, lists, more),
      ),
    );
  }

  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  picker.onchange = async () => {
    const record = picker.files?.[0];
    if (record) await attempt(() => upload(record));
    picker.value = "";
  };
  document.body.append(picker);
  setTitle();
  redraw();
}

/** @param {File} record Sent as it is, since the service reads any encoding. */
async function upload(record) {
  if (!canRemember()) throw Refusal.of("no_storage");
  const { code, token } = await request("import_record", { record }).catch((error) => {
    const isFilesFault = isRefusal(error, "bad_request", "bad_record");
    throw isFilesFault ? new Error(words.home.notARecord(error.message)) : error;
  });
  rememberTable(code, { token });
  goToTable(code);
}
