// Looking back at a game: move by move, with a chart of how it went.

import { loadGame } from "../games/registry.js";
import { lineChart } from "../lib/chart.js";
import { button } from "../lib/controls.js";
import { byKey, h, render, typed } from "../lib/dom.js";
import { setTitle, topBar } from "../lib/frame.js";
import { gliding } from "../lib/motion.js";
import { loadStyles } from "../lib/styles.js";
import { colourOf, namesOf } from "../pieces/people.js";
import { downloadButton } from "../table/download.js";
import { TableClient } from "../table/client.js";
import { words } from "../words.js";
import { reviewSections } from "./review.js";

// A board looks only at the last few moves.
const LOOKED_BACK = 20;

/**
 * @param {Place} place
 * @param {string} code
 */
export async function showReplay({ root, signal, query }, code) {
  const { replay } = words;
  const client = new TableClient(code, signal);
  const table = await client.ask("view");
  const number = parseInt(query.get("game") ?? "") || table.game_number;
  const [past] = await Promise.all([fetchGame(client, number), loadStyles("replay")]);
  const game = await loadGame(past.game);
  const events = /** @type {Required<Api.HistoryEvent>[]} */ (past.events);
  /** @type {Seat[]} */
  const seats = past.players.map((name, seat) => {
    const { id = -seat - 1, avatar = null } = table.seats.find((now) => now.name === name) ?? {};
    return { name, id, avatar, bot: past.bots[seat], device: null, owner: null, wins: 0 };
  });
  const lines = seats.map((seat) => ({
    name: seat.name,
    colour: `var(--line-${colourOf(seats, seat)})`,
  }));
  const points = [past.opening, ...events.map(({ standing }) => standing)];
  let at = events.length;

  /** The review, or why there is none. @type {Review | string} */
  let review = words.review.working;

  /**
   * @param {number} position
   * @returns {View}
   */
  function viewAt(position) {
    const { state, board } = events[position - 1];
    const recent = events.slice(Math.max(position - LOOKED_BACK, 0), position);
    const then = { rules: { ...past.rules }, version: position, moves: position, events: recent };
    return {
      ...table,
      ...then,
      game: past.game,
      dice: past.dice,
      status: "playing",
      legal: [],
      seats,
      state,
      board,
    };
  }

  /** @type {Stage} */
  const stage = {
    view: events.length ? viewAt(at) : table,
    mine: [],
    me: null,
    mayMove: false,
    busy: true,
    seatNote: () => null,
    move: async () => false,
    hint() {},
    preview: () => Promise.reject(new Error("A replay takes no moves.")),
    redraw,
  };
  const board = game.createBoard(stage);

  /** @param {number} position */
  function goTo(position) {
    const isOneOn = position === at + 1;
    at = Math.min(Math.max(position, 1), events.length);
    stage.view = viewAt(at);
    redraw();
    if (isOneOn) board.follow?.([events[at - 1]]);
  }

  function stepper() {
    /** @type {(name: "first" | "previous" | "next" | "last", icon: import("../lib/icons.js").IconName, shortcut: string, to: number) => Child} */
    const step = (name, icon, shortcut, to) =>
      button(replay[name], () => goTo(to), {
        icon,
        shortcut,
        key: name,
        iconOnly: true,
        disabled: to === at || to < 1 || to > events.length,
      });
    const slider = h("input.slider", {
      type: "range",
      min: 1,
      max: events.length,
      value: at,
      "aria-label": replay.slider,
      oninput: (/** @type {Event} */ event) => goTo(Number(typed(event))),
    });
    return h(
      "section.controls",
      { "aria-label": replay.slider },
      h(
        "div.stepper",
        null,
        step("first", "first", "Home", 1),
        step("previous", "back", "ArrowLeft", at - 1),
        slider,
        step("next", "forward", "ArrowRight", at + 1),
        step("last", "last", "End", events.length),
      ),
      h("p.told", { role: "status" }, game.tell(events[at - 1], namesOf(seats))),
    );
  }

  function findings() {
    if (typeof review === "string") return h("p.card-panel.note", { role: "status" }, review);
    const show = (/** @type {number} */ position) => {
      goTo(position);
      byKey("next")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    return reviewSections(review, { game, names: namesOf(seats), lines, at, viewAt, show });
  }

  function otherGames() {
    /** @param {number} other */
    const link = (other) =>
      other >= 1 &&
      other <= table.game_number &&
      button(replay.game(other), `t/${code}/replay?game=${other}`);
    return h(
      "div.tiles",
      null,
      link(number - 1),
      link(number + 1),
      events.length > 0 && downloadButton(client, past.game, number),
    );
  }

  function redraw() {
    const under = [words.games[past.game].title, table.game_number > 1 && replay.game(number)]
      .filter(Boolean)
      .join(" · ");
    const bar = topBar(replay.title, { back: `t/${code}`, under });
    if (!events.length)
      return render(root, bar, h("main.reading", null, h("p", null, replay.empty), otherGames()));
    const { scores, felt } = board.draw();
    const position = h("h2.turn", null, replay.position(at, events.length));
    const chart = lineChart({ label: words.games[past.game].progress, lines, points, at });
    const body = h(
      "main.replay",
      null,
      h(
        `div.play.${past.game}`,
        null,
        scores,
        h("section.felt", { "aria-label": words.table.board }, position, felt),
        stepper(),
      ),
      h("div.findings", null, h("section.card-panel", null, chart), findings(), otherGames()),
    );
    gliding(root, () => render(root, bar, body));
  }

  setTitle(replay.title, words.games[past.game].title);
  redraw();
  if (!events.length) return;
  review = await client.insist("review", { game: number }).catch((error) => error.message);
  redraw();
}

/**
 * @param {TableClient} client
 * @param {number} number
 * @returns {Promise<Api.History>} Every page in one.
 */
async function fetchGame(client, number) {
  /** @type {(after: number) => Promise<Api.History>} */
  const fetchPage = (after) =>
    client.ask("events", { game: number, states: true, limit: 500, after });
  const whole = await fetchPage(0);
  while (whole.next !== null) {
    const { events, next } = await fetchPage(whole.next);
    whole.events.push(...events);
    whole.next = next;
  }
  return whole;
}
