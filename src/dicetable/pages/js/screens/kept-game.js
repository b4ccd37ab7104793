// Looking back at a game in the record book. It needs no table.

import { entryOf, recordsOf, removeGame, updateEntry } from "../book/archive.js";
import { isOver } from "../book/versions.js";
import { goTo } from "../edition.js";
import { button } from "../lib/controls.js";
import { shownDate } from "../lib/dates.js";
import { attempt, confirm } from "../lib/dialogs.js";
import { profileOf } from "../lib/profiles.js";
import { rememberTable } from "../lib/storage.js";
import { everyPage, showPlayback } from "../replay/playback.js";
import { downloadButton } from "../table/download.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";

/**
 * @param {Place} place
 * @param {string} id
 */
export async function showKeptGame(place, id) {
  const { signal } = place;
  const [entry, [saved]] = await Promise.all([entryOf(id), recordsOf([id])]);
  if (!entry || entry.isRemoved) throw Refusal.of("not_in_book");
  const { facts } = entry;
  const text = JSON.stringify(saved, null, 2);

  async function carryOn() {
    const { code, token } = await request("import_record", { record: new Blob([text]) });
    rememberTable(code, { token });
    await updateEntry(id, { isRemoved: true });
    goTo(`t/${code}`, signal);
  }

  async function remove() {
    if (!(await confirm(words.book.remove))) return;
    await removeGame({ id, facts });
    goTo("book", signal);
  }

  await showPlayback(place, {
    past: await everyPage((after) => request("record_events", { saved, after }, signal)),
    faces: facts.seats.map(({ name, bot }, id) => ({
      id,
      name,
      bot,
      avatar: profileOf(name).avatar ?? null,
    })),
    bar: {
      back: "book",
      backTo: words.book.back,
      under: facts.played ? shownDate(facts.played) : "",
    },
    review: () => request("record_review", { saved }, signal),
    lead:
      !isOver(facts) &&
      button(words.home.unfinished, () => attempt(carryOn), { look: "main", icon: "play" }),
    links: () => [
      downloadButton([facts.game, facts.played ?? id].join("-"), async () => text),
      button(words.book.remove.title, () => attempt(remove), { icon: "bin", look: "danger" }),
    ],
  });
}
