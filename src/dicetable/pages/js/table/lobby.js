// A table before its game starts.

import { edition } from "../edition.js";
import { button, mainButton, oneLineForm, segments, textField, toggle } from "../lib/controls.js";
import { askName, attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { namesIn, noSeatFor, onPastedList } from "../lib/name-list.js";
import { recall } from "../lib/storage.js";
import { namesOf } from "../pieces/people.js";
import { isPassing } from "../transport/refusal.js";
import { sentences, words } from "../words.js";
import { askForNextGame, hostOffer, takeSeat, whyNoSeat } from "./offers.js";
import { chooseOptions, describeRules, headStartsAt, specOf, withHeadStarts } from "./options.js";
import { peopleList } from "./people.js";

/**
 * @param {import("./stage.js").LiveStage} stage
 * @param {Catalogue} catalogue
 * @param {import("./invitation.js").Invitation} invitation
 */
export function createLobby(stage, catalogue, invitation) {
  const { client } = stage;
  const { isShared } = stage.page;
  const spec = () => specOf(catalogue, client.view);
  let name = recall("name", "");
  let isTyping = false;
  let isJoining = false;

  async function join() {
    if (isJoining) return;
    [isJoining, isTyping] = [true, false];
    await attempt(() => takeSeat(client, name));
    isJoining = false;
  }

  /** Whoever was typing their name when the game began goes on with it, for the next one. */
  function leave() {
    if (isTyping && !whyNoSeat(client, spec())) askForNextGame(client, name);
    isTyping = false;
  }

  function joinForm() {
    const type = (/** @type {string} */ typed) => ([name, isTyping] = [typed, true]);
    const field = textField(words.home.yourName, name, type, { autofocus: true });
    return [
      h("h2", null, words.lobby.takeSeat),
      oneLineForm(field, words.lobby.join, join, "main"),
    ];
  }

  /** @param {RequestArguments} body */
  const adjust = (body) => attempt(() => client.send("settings", body));
  const addName = () =>
    askName(
      words.lobby.addHere,
      "",
      (other) => takeSeat(client, other),
      (close) => ({
        placeholder: words.home.anotherName,
        ...onPastedList((list) => (close(), attempt(() => seatAll(list)))),
      }),
    );
  const addBot = () => attempt(() => client.send("join", { bot: "casual" }));

  /** @param {string} list */
  async function seatAll(list) {
    const taken = client.view.seats.map((seat) => seat.name);
    const names = namesIn(list, taken);
    /** @type {[string, string][]} */
    const refused = [];
    for (const one of names) {
      await takeSeat(client, one).catch((error) =>
        isPassing(error) ? Promise.reject(error) : refused.push([one, error.message]),
      );
    }
    if (!refused.length) return;
    const left = namesOf(refused.map(([one]) => ({ name: one })));
    throw new Error(sentences(noSeatFor(left), refused[0][1]));
  }

  async function changeOptions() {
    const rules = await chooseOptions(spec(), client.view.rules);
    await adjust({ rules: withHeadStarts(spec(), rules, headStartsAt(client.view)) });
  }

  function draw() {
    const [{ view }, game] = [client, spec()];
    const isHost = client.isHost && !isShared;
    const isNewcomer = !isShared && !isHost && !view.seats.some((seat) => client.owns(seat));
    const missing = game.fewest_players - view.seats.length;
    const obstacle = client.isUnsure ? words.table.findingSeat : whyNoSeat(client, game);
    const isOneScreen =
      view.game_number > 1 && view.seats.every((seat) => seat.owner === null || client.owns(seat));

    const joining = h(
      "section.card-panel.joining",
      null,
      obstacle ? h("p", { role: "status" }, obstacle) : joinForm(),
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
      h("h2", null, words.lobby.seated({ count: view.seats.length })),
      view.carried_on && h("p.note", null, words.lobby.carriedOn),
      view.seats.length
        ? peopleList(client, catalogue, isShared)
        : h("p.note", null, words.lobby.empty),
      !isShared &&
        !isNewcomer &&
        h(
          "div.row",
          null,
          button(words.lobby.add, addName, { icon: "plus", disabled: Boolean(obstacle) }),
          isHost && button(words.home.addBot, addBot, { icon: "bot", disabled: Boolean(obstacle) }),
        ),
      isHost &&
        !view.carried_on &&
        segments(
          words.home.chooseGame,
          catalogue.games.map((one) => [one.name, words.games[one.name].title]),
          view.game,
          (other) => adjust({ game: other }),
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
      isHost &&
        view.seats.length > 1 &&
        !view.carried_on &&
        button(words.draw.andStart, () => stage.send("draw_and_start"), { icon: "dice" }),
    );
    const starting = client.isHost
      ? mainButton(
          missing > 0 ? words.lobby.needMore({ count: missing }) : words.lobby.start,
          () => stage.send("start"),
          missing > 0,
        )
      : !isNewcomer && !isShared && h("p.waiting", null, words.lobby.hostStarts);
    const absence = !isShared && hostOffer(client);
    return h(
      "main.lobby",
      { classes: { alone: !edition.hasServer } },
      isNewcomer && joining,
      absence && h("section.card-panel.joining", null, absence),
      (isHost && !isOneScreen) || isShared ? [inviting, seated] : [seated, inviting],
      starting && h("div.under-thumb", null, starting),
    );
  }

  return { draw, leave };
}
