// Looking back at one of a table's games.

import { messages } from "../i18n/messages.js";
import { showPlayback } from "../replay/playback.js";
import { everyPage } from "../kit/recorded-view.js";
import { TableClient } from "../table/client/client.js";
import { downloadFromTable } from "../table/panels/download.js";
import { button } from "../ui/controls.js";

/**
 * @param {Place} place
 * @param {string} code
 */
export async function showReplay(place, code) {
  const client = new TableClient(code, place.signal);
  const table = await client.ask("view");
  const number = parseInt(place.query.get("game") ?? "") || table.game_number;
  const past = await everyPage((after) =>
    client.ask("events", { game: number, states: true, limit: 500, after }),
  );
  /** @param {number} other */
  const link = (other) =>
    other >= 1 &&
    other <= table.game_number &&
    button(messages.replay.game({ number: other }), `t/${code}/replay?game=${other}`);
  await showPlayback(place, {
    past,
    faces: table.seats,
    bar: {
      back: `t/${code}`,
      under: table.game_number > 1 ? messages.replay.game({ number }) : "",
    },
    review: () => client.insist("review", { game: number }),
    links: () => [
      link(number - 1),
      link(number + 1),
      past.moves > 0 && downloadFromTable(client, past.game, number),
    ],
  });
}
