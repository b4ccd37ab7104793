// The score sheet and the log: beside the table on a wide screen, and in a panel on a narrow one.

import { isRefusal, Refusal } from "../transport/refusal.js";
import { attempt, confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { namesOf } from "../pieces/people.js";
import { words } from "../words.js";

const LOG_LENGTH = 40;

/**
 * @param {import("./stage.js").LiveStage} stage
 * @param {GamePages} game
 * @param {import("./history.js").History} history
 */
export function scorebook(stage, game, history) {
  const { view, client } = stage;
  const names = namesOf(view.seats);
  /** @param {TableEvent[]} events */
  const told = (events) =>
    events.map((event) => h("li", { key: `told-${event.position}` }, game.tell(event, names)));

  /** @type {NonNullable<SheetRequest["correct"]>} */
  async function correct(position, move) {
    const correction = { version: client.view.version, position, move };
    let isDone = true;
    const worked = await attempt(async () => {
      // The turn's position is known only for the log as it was when the sheet was drawn.
      if (client.view.edition !== view.edition) throw Refusal.of("stale_version");
      try {
        await client.send("correct", correction);
      } catch (error) {
        if (!isRefusal(error, "would_drop")) throw error;
        const { count = 0, dropped = [] } = error.details;
        isDone = await confirm(words.table.wouldDrop(count), h("ol.log", null, told(dropped)));
        if (isDone) await client.send("correct", { ...correction, confirm: true });
      }
    });
    return worked && isDone;
  }

  const mayCorrect = client.isHost && view.may_correct;
  const preview = stage.preview.bind(stage);
  const sheet = game.sheet?.({
    view,
    events: history.events,
    correct: mayCorrect ? correct : null,
    preview,
    redraw: () => stage.redraw(),
  });
  const known = history.events.length < view.moves ? view.events : history.events;
  const log = told(known.slice(-LOG_LENGTH).reverse());
  return [
    sheet && h("section.sheet-section", null, h("h2", null, words.table.sheet), sheet),
    h(
      "section.log-section",
      null,
      h("h2", null, words.table.log),
      log.length
        ? h("ol.log", { tabindex: 0, "aria-label": words.table.log }, log)
        : h("p.note", null, words.table.noMoves),
    ),
  ];
}
