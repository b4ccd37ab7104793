// A table before its game starts.

import { edition } from "../edition.js";
import { button, mainButton, oneLineForm, textField, toggle } from "../lib/controls.js";
import { askName, attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { words } from "../words.js";
import { chooseOptions, describeRules } from "./options.js";
import { peopleList } from "./people.js";

/**
 * @param {import("./stage.js").LiveStage} stage
 * @param {Catalogue} catalogue
 * @param {import("./invitation.js").Invitation} invitation
 * @returns {() => Child}
 */
export function createLobby(stage, catalogue, invitation) {
  const { client } = stage;
  const { isShared } = stage.page;
  const game = /** @type {GameSpec} */ (
    catalogue.games.find(({ name }) => name === client.view.game)
  );
  let name = recall("name", "");
  let isJoining = false;

  async function join() {
    if (isJoining) return;
    isJoining = true;
    if (await attempt(() => client.enter("join", { name }))) remember("name", name);
    isJoining = false;
  }

  /** @param {RequestArguments} body */
  const adjust = (body) => attempt(() => client.send("settings", body));
  const addName = () =>
    askName(words.lobby.addHere, "", (other) => client.enter("join", { name: other }));
  const addBot = () => attempt(() => client.send("join", { bot: "casual" }));
  const changeOptions = async () => adjust({ rules: await chooseOptions(game, client.view.rules) });

  return () => {
    const { view } = client;
    const isHost = client.isHost && !isShared;
    const isNewcomer = !isShared && !isHost && !view.seats.some((seat) => client.owns(seat));
    const missing = game.fewest_players - view.seats.length;

    const joining = h(
      "section.card-panel.joining",
      null,
      h("h2", null, words.lobby.takeSeat),
      view.settings.locked
        ? h("p", null, words.refusals.table_locked)
        : oneLineForm(
            textField(words.home.yourName, name, (typed) => (name = typed), { autofocus: true }),
            words.lobby.join,
            join,
            "main",
          ),
    );
    const inviting =
      edition.hasServer &&
      h(
        "section.card-panel.inviting",
        null,
        h("h2", null, words.lobby.invite),
        invitation.draw({ code: view.code, canCopy: !isShared }),
      );
    const seated = h(
      "section.card-panel.seated",
      null,
      h("h2", null, words.lobby.seated(view.seats.length)),
      view.seats.length
        ? peopleList(client, catalogue, isShared)
        : h("p.note", null, words.lobby.empty),
      !isShared &&
        !isNewcomer &&
        h(
          "div.row",
          null,
          button(words.lobby.add, addName, { icon: "plus" }),
          isHost && button(words.home.addBot, addBot, { icon: "bot" }),
        ),
      isHost &&
        toggle(words.home.realDice, words.home.realDiceNote, view.dice === "real", (isOn) =>
          adjust({ dice: isOn ? "real" : "virtual" }),
        ),
      h(
        "div.rules-line",
        null,
        h("p.note", null, describeRules(game, view)),
        isHost && button(words.home.options, changeOptions, { icon: "sliders" }),
      ),
    );
    const starting = client.isHost
      ? mainButton(
          missing > 0 ? words.lobby.needMore(missing) : words.lobby.start,
          () => stage.send("start"),
          missing > 0,
        )
      : !isNewcomer && !isShared && h("p.waiting", null, words.lobby.hostStarts);
    return h(
      "main.lobby",
      { classes: { alone: !edition.hasServer } },
      isNewcomer && joining,
      isHost || isShared ? [inviting, seated] : [seated, inviting],
      starting && h("div.under-thumb", null, starting),
    );
  };
}
