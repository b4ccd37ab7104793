// A table with a game on it: the board, and around it the turn, the result and the next action.

import { series } from "../language/formats.js";
import { mainButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { spottedDie } from "../pieces/dice.js";
import { avatar, avatarAt, namesOf } from "../pieces/people.js";
import { words } from "../words.js";
import { isMyTurn, whoseTurn } from "./announcements.js";
import { hostOffer, seatOffer } from "./offers.js";
import { specOf } from "./options.js";
import { nextGameControls, result } from "./result.js";

/** @typedef {import("./stage.js").LiveStage} LiveStage */

/**
 * @param {LiveStage} stage
 * @param {Catalogue} catalogue
 * @param {Child} aside The side panel, where there is room for one.
 */
export function playing(stage, catalogue, aside) {
  const { view } = stage;
  const spec = specOf(catalogue, view);
  const { scores, felt, controls, always } = stage.board.draw();
  // A shared screen gives its room to the game, unless there is something to press on it.
  const isHostNeeded = stage.client.isHost && (!view.legal.length || view.dice === "real");
  const hasControls = !stage.page.isShared || stage.mine.length > 0 || isHostNeeded;
  const classes = {
    "my-turn": isMyTurn(stage) || stage.sums.question !== null,
    finished: view.status === "finished",
    "with-keypad": hasControls && view.dice === "real",
    "with-side": Boolean(aside),
  };
  return h(
    `main.play.${view.game}`,
    { classes, "data-version": view.version },
    scores,
    h(
      "section.felt",
      { "aria-label": words.table.board },
      stage.isDrawOnShow ? theDraw(stage) : [banner(stage), felt],
    ),
    hasControls &&
      h(
        "section.controls",
        { "aria-label": words.table.controls },
        controls ||
          (view.status === "finished"
            ? nextGameControls(stage, catalogue)
            : idleControls(stage, always)),
        !stage.page.isShared && [seatOffer(stage.client, spec), hostOffer(stage.client)],
      ),
    aside && h("aside.side", { "aria-label": words.table.log }, aside),
  );
}

/** @param {LiveStage} stage */
function banner(stage) {
  const { view, sums } = stage;
  if (view.status === "finished") return result(stage);
  if (view.settings.paused) return h("h2.turn", null, words.table.paused);
  const seat = sums.question?.seat ?? view.state.turn;
  const text = sums.question
    ? words.sums.heading({ name: namesOf(view.seats)[seat] })
    : whoseTurn(stage);
  return h("h2.turn", null, !view.dealing && avatarAt(view, seat), h("span", null, text));
}

/** Everyone's die, in the draw for who starts. @param {LiveStage} stage */
function theDraw(stage) {
  const { seats, draw } = stage.view;
  const names = namesOf(seats);
  const rows = seats.map((seat, place) => {
    const throws = draw?.find(({ player }) => player === seat.id)?.throws ?? [];
    return h(
      "li",
      { classes: { active: !place } },
      avatar(seats, seat),
      h("span.name", null, names[place]),
      h(
        "span.thrown",
        { role: "img", "aria-label": words.how.dice({ values: series(throws) }) },
        throws.map(spottedDie),
      ),
    );
  });
  return [
    h(
      "h2.turn",
      null,
      avatarAt(stage.view, 0),
      h("span", null, words.draw.starts({ name: names[0] })),
    ),
    h(
      "ol.draw",
      { onclick: () => stage.endDraw(), tabindex: 0, "aria-label": words.draw.title },
      rows,
    ),
  ];
}

/**
 * @param {LiveStage} stage
 * @param {Child} always
 */
function idleControls(stage, always) {
  const { view, client } = stage;
  if (view.settings.paused) {
    return client.isHost
      ? mainButton(
          words.menu.resume,
          () => stage.send("settings", { paused: false }),
          stage.busy,
          "play",
        )
      : h("p.waiting", null, words.table.paused);
  }
  // Still a button, in the same place, so that a keyboard is on it when the turn comes round.
  const waiting = view.dealing
    ? words.table.hostDeals
    : words.table.waitingFor({ name: namesOf(view.seats)[view.state.turn] });
  const placeholder = mainButton(waiting, () => {}, true);
  placeholder.classList.add("idle");
  return h("div.row", null, always, placeholder);
}
