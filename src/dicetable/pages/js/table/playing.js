// A table with a game on it: the board, and around it the turn, the result and the next action.

import { button, mainButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { namesOf } from "../pieces/people.js";
import { words } from "../words.js";
import { isMyTurn, whoseTurn } from "./announcements.js";
import { hostOffer, seatOffer } from "./offers.js";

/** @typedef {import("./stage.js").LiveStage} LiveStage */

// At a larger table, those with no win yet are left out of the tally.
const SMALL_TABLE = 4;

/**
 * @param {LiveStage} stage
 * @param {GamePages} game
 * @param {GameSpec} spec
 * @param {Child} aside The side panel, where there is room for one.
 */
export function playing(stage, game, spec, aside) {
  const { view } = stage;
  const { scores, felt, controls, always } = stage.board.draw();
  const banner =
    view.status === "finished"
      ? result(stage, game)
      : h("h2.turn", null, view.settings.paused ? words.table.paused : whoseTurn(stage));
  // A shared screen gives its room to the game, unless there is something to press on it.
  const isHostNeeded = stage.client.isHost && (!view.legal.length || view.dice === "real");
  const hasControls = !stage.page.isShared || stage.mine.length > 0 || isHostNeeded;
  const classes = {
    "my-turn": isMyTurn(stage),
    finished: view.status === "finished",
    "with-keypad": hasControls && view.dice === "real",
    "with-side": Boolean(aside),
  };
  return h(
    `main.play.${view.game}`,
    { classes, "data-version": view.version },
    scores,
    h("section.felt", { "aria-label": words.table.board }, banner, felt),
    hasControls &&
      h(
        "section.controls",
        { "aria-label": words.table.controls },
        controls || idleControls(stage, always),
        !stage.page.isShared && [seatOffer(stage.client, spec), hostOffer(stage.client)],
      ),
    aside && h("aside.side", { "aria-label": words.table.log }, aside),
  );
}

/**
 * @param {LiveStage} stage
 * @param {GamePages} game
 */
function result({ view, mine, chances }, game) {
  if (view.ended) return h("h2.turn", null, words.result.ended);
  const { headline, details } = game.verdict(view, mine, chances.outlook);
  const names = namesOf(view.seats);
  /** @type {[string, number][]} */
  const tally = view.seats.map(({ wins }, seat) => [names[seat], wins]);
  const leaders = tally
    .filter(([, wins]) => wins > 0 || tally.length <= SMALL_TABLE)
    .sort((one, other) => other[1] - one[1]);
  const hasTally = view.game_number > 1 && view.seats.length > 1;
  return h(
    "div.result",
    null,
    h("h2", null, headline),
    details.map((line) => h("p", null, line)),
    hasTally && h("p.tally", null, words.result.tally(leaders)),
  );
}

/**
 * @param {LiveStage} stage
 * @param {Child} always
 */
function idleControls(stage, always) {
  const { view, client } = stage;
  if (view.status === "finished") {
    return [
      h(
        "div.row",
        null,
        button(words.result.lookBack, `t/${view.code}/replay`, { icon: "chart" }),
        client.isHost &&
          button(words.result.change, () => stage.send("rematch", { start: false }), {
            icon: "sliders",
            disabled: stage.busy,
          }),
      ),
      client.isHost
        ? mainButton(words.result.again, () => stage.send("rematch"), stage.busy)
        : h("p.waiting", null, words.result.hostRestarts),
    ];
  }
  if (view.settings.paused) {
    return client.isHost
      ? mainButton(words.menu.resume, () => stage.send("settings", { paused: false }), stage.busy)
      : h("p.waiting", null, words.table.paused);
  }
  // Still a button, in the same place, so that a keyboard is on it when the turn comes round.
  const waiting = view.dealing
    ? words.table.hostDeals
    : words.table.waitingFor(namesOf(view.seats)[view.state.turn]);
  const placeholder = mainButton(waiting, () => {}, true);
  placeholder.classList.add("idle");
  return h("div.row", null, always, placeholder);
}
