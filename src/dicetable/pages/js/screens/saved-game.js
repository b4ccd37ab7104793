// Looking back at a game in the record book. It needs no table.

import { entryOf, recordsOf, removeGame, updateEntry } from "../book/archive.js";
import { isOver } from "../book/versions.js";
import { shownDate } from "../i18n/dates.js";
import { messages } from "../i18n/messages.js";
import { goTo } from "../platform/edition.js";
import { profileOf } from "../platform/profiles.js";
import { saveTable } from "../platform/storage.js";
import { everyPage, showPlayback } from "../replay/playback.js";
import { downloadButton } from "../table/panels/download.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { button } from "../ui/controls.js";
import { attempt, confirm } from "../ui/dialogs.js";

/**
 * @param {Place} place
 * @param {string} id
 */
export async function showSavedGame(place, id) {
  const { signal } = place;
  const [entry, [saved]] = await Promise.all([entryOf(id), recordsOf([id])]);
  if (!entry || entry.isRemoved) throw Refusal.of("not_in_book");
  const { facts } = entry;
  const text = JSON.stringify(saved, null, 2);

  async function carryOn() {
    const { code, token } = await request("import_record", { record: new Blob([text]) });
    saveTable(code, { token });
    await updateEntry(id, { isRemoved: true });
    goTo(`t/${code}`, signal);
  }

  async function remove() {
    if (!(await confirm(messages.book.remove))) return;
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
      backTo: messages.book.back,
      under: facts.played ? shownDate(facts.played) : "",
    },
    review: () => request("record_review", { saved }, signal),
    lead:
      !isOver(facts) &&
      button(messages.home.unfinished, () => attempt(carryOn), { look: "main", icon: "play" }),
    links: () => [
      downloadButton([facts.game, facts.played ?? id].join("-"), async () => text),
      button(messages.book.remove.title, () => attempt(remove), { icon: "bin", look: "danger" }),
    ],
  });
}
