// The score sheet, by rounds. Any score opens to show its dice, and for the host to correct it.

import { messages } from "../../i18n/messages.js";
import { nameLabel, namesOf } from "../../kit/people.js";
import { button } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { Entry } from "./entry.js";
import { scoredTurn } from "./score-line.js";

/** @typedef {TableEvent & {scored: NonNullable<TableEvent["scored"]>}} Scoring */

// More than this side by side would scroll sideways on a phone, so the rest go underneath.
const COLUMNS = 4;
const COLUMNS_IN_LARGE_TEXT = 2;
const ROUNDS_SHOWN = 30;

let roundsShown = ROUNDS_SHOWN;

/** @param {SheetRequest} request */
export function sheet(request) {
  const { sheet: text } = messages.lumps;
  /** @type {LumpsView} */
  const view = request.view;
  /** By round, then seat. Roll again puts several in one box. @type {Scoring[][][]} */
  const rounds = [];
  for (const event of /** @type {Scoring[]} */ (request.events.filter(({ scored }) => scored))) {
    ((rounds[event.scored.round - 1] ??= [])[event.seat] ??= []).push(event);
  }
  if (!rounds.length) return h("p.note", null, text.empty);
  const names = namesOf(view.seats);
  const first = Math.max(rounds.length - roundsShown, 0);

  /** @param {Scoring} event */
  function box(event) {
    const { points, round } = event.scored;
    const isCorrected = event.source === "correction";
    const spoken = (isCorrected ? text.correctedBox : text.box)({
      points,
      name: names[event.seat],
      round,
    });
    return button(points, () => openTurn(request, event), {
      look: "quiet.box",
      key: `box-${event.position}`,
      spoken,
      icon: isCorrected ? "pencil" : undefined,
    });
  }

  /** @param {number} seat */
  const total = (seat) => [
    view.state.scores[seat],
    view.state.out.includes(seat) && h("small", null, ` ${messages.lumps.out}`),
  ];

  /** @param {number[]} seats */
  function table(seats) {
    /** @type {(heading: Child, cell: (seat: number) => Child) => Child} */
    const row = (heading, cell) => {
      const cells = seats.map((seat) => h("td", null, cell(seat)));
      return h("tr", null, h("th", { scope: "row" }, heading), cells);
    };
    const headings = [text.round, ...seats.map((seat) => nameLabel(view.seats, seat))].map(
      (heading) => h("th", { scope: "col" }, heading),
    );
    const rows = rounds
      .slice(first)
      .map((round, index) => row(first + index + 1, (seat) => round[seat]?.map(box)));
    return h(
      "table.sheet",
      null,
      h("thead", null, h("tr", null, headings)),
      h("tbody", null, rows),
      h("tfoot", null, row(text.total, total)),
    );
  }

  const seats = [...view.seats.keys()];
  const columns = matchMedia("(max-width: 19.9rem)").matches ? COLUMNS_IN_LARGE_TEXT : COLUMNS;
  const width = Math.ceil(seats.length / Math.ceil(seats.length / columns));
  const showEarlier = () => {
    roundsShown += ROUNDS_SHOWN;
    request.redraw();
  };
  return [
    first > 0 && button(text.earlier, showEarlier),
    seats
      .filter((seat) => seat % width === 0)
      .map((seat) => table(seats.slice(seat, seat + width))),
    h("p.note", null, request.correct ? text.hostHint : text.hint),
  ];
}

/** @type {GamePages["corrector"]} */
export function corrector(request, event) {
  const mayCorrect = request.correct && event.scored && event.source !== "server";
  return mayCorrect ? () => openTurn(request, /** @type {Scoring} */ (event), true) : null;
}

/**
 * @param {SheetRequest} request
 * @param {Scoring} event
 */
function openTurn({ view, correct, preview }, event, isCorrecting = false) {
  const { sheet: text } = messages.lumps;
  const name = namesOf(view.seats)[event.seat];
  const modes = ["final", "points"];
  const entry = new Entry({ view: () => view, preview, redraw: () => panel.redraw() }, modes);

  const panel = openPanel(text.turn({ name, round: event.scored.round }), ({ close, redraw }) => {
    const begin = () => {
      isCorrecting = true;
      redraw();
    };
    const submit = async (/** @type {string} */ move) =>
      (await correct?.(event.position, move)) && close();
    const shown = entry.isEmpty ? scoredTurn(view, event, name) : entry.draw();
    const mayCorrect = correct && event.source !== "server";
    return h(
      "div.one-turn.lumps",
      null,
      h("div.felt", null, shown),
      isCorrecting
        ? h("div.controls", null, entry.controls(modes, submit, false))
        : mayCorrect && button(text.correct, begin, { icon: "pencil", key: "main" }),
    );
  });
}
