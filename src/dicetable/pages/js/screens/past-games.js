// This device's unfinished and recent games.

import { edition } from "../edition.js";
import { COVERS } from "../games/covers.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { forgetTable, knownTables } from "../lib/storage.js";
import { namesOf } from "../pieces/people.js";
import { isRefusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";

const AT_A_TIME = 8;

/**
 * @param {() => void} redraw
 * @returns {() => {latest: Child, lists: Child}}
 */
export function createPastGames(redraw) {
  // Unfinished ones are fetched first, so that no number of finished games can bury them.
  const unfetched = knownTables().sort(
    (one, other) => Number(one.finished) - Number(other.finished),
  );
  /** @type {{code: string, seen: number, view: View | null}[]} */
  const tables = [];
  // It is offered at once, so that the page does not jump under a finger when its view arrives.
  const [first] = unfetched;
  let expected = first && !first.finished ? { ...first, view: null } : null;

  async function fetchMore() {
    const fetched = unfetched.splice(0, AT_A_TIME).map(async ({ code, token, seen }) => {
      try {
        return [{ code, seen, view: await request("view", { code, token }) }];
      } catch (error) {
        if (!isRefusal(error, "no_such_table")) return [{ code, seen, view: null }];
        forgetTable(code);
        return [];
      }
    });
    tables.push(...(await Promise.all(fetched)).flat());
    expected = null;
    redraw();
  }

  void fetchMore();
  return () => {
    /** @type {(title: string, some: typeof tables) => Child} */
    const section = (title, some) =>
      some.length > 0 &&
      h(
        "section.card-panel",
        { key: title },
        h("h2", null, title),
        h(
          "ul.past-games",
          null,
          some.map((one) => h("li", null, entry(one))),
        ),
      );
    const finished = tables.filter(({ view }) => view?.status === "finished");
    const unfinished = tables.filter((one) => !finished.includes(one));
    const latest = expected ?? unfinished[0];
    return {
      latest:
        latest &&
        h(
          "a.carry-on",
          { href: edition.href(`t/${latest.code}`) },
          icon("play"),
          h("span", null, latest === expected ? words.home.unfinished : summary(latest)),
        ),
      lists: [
        section(words.home.unfinished, unfinished),
        section(words.home.recent, finished),
        unfetched.length > 0 && button(words.home.showMore, fetchMore),
      ],
    };
  };
}

/** @param {{code: string, view: View | null}} table */
function summary({ code, view }) {
  const what = view
    ? [words.games[view.game].title, ...namesOf(view.seats)].join(" · ")
    : words.table.code(code);
  return words.home.carryOn(what);
}

/** @param {{code: string, seen: number, view: View | null}} table */
function entry({ code, seen, view }) {
  const day = new Date(seen).toLocaleDateString(words.language, { day: "numeric", month: "short" });
  const title = view
    ? words.list(namesOf(view.seats)) || words.home.nobody
    : words.table.code(code);
  return h(
    "a.past-game",
    { href: edition.href(`t/${code}`) },
    h("span.emblem", null, view && COVERS[view.game].emblem()),
    h(
      "span.caption",
      null,
      h("b", null, title),
      h(
        "small",
        null,
        [view && words.games[view.game].title, status(view), day].filter(Boolean).join(" · "),
      ),
    ),
    icon("forward"),
  );
}

/** @param {View | null} view */
function status(view) {
  if (!view) return words.home.unavailable;
  if (view.status === "waiting") return words.home.waiting;
  if (view.ended) return words.home.ended;
  const names = namesOf(view.seats);
  if (view.status === "finished" && names.length === 1) return COVERS[view.game].soloResult?.(view);
  return view.status === "playing"
    ? words.table.turnOf(names[view.state.turn])
    : words.result.won(names[view.state.winner]);
}
