// Who has won most, and against whom; and merging two spellings of one person.

import { today } from "../i18n/dates.js";
import { isolate } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { avatar, namesOf, shownName } from "../kit/people.js";
import { profileOf } from "../kit/profiles.js";
import { load, save } from "../platform/storage.js";
import { button } from "../ui/controls.js";
import { attempt, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const RIVALS_IN_A_ROW = 2;
const DAY_MS = 86_400_000;

/** @type {(book: Api.Book) => Face[]} */
export const facesIn = ({ players }) =>
  players.map(({ name }, id) => ({ id, name, bot: null, avatar: profileOf(name).avatar ?? null }));

/** @type {(book: Api.Book) => (rival: Api.Rival) => string} */
function rivalries({ players }) {
  const names = namesOf(players);
  return ({ name, is_bot, wins, losses }) => {
    const shown = is_bot
      ? (messages.bots[name] ?? name)
      : names[players.findIndex((one) => one.name === name)];
    return messages.book.against({ wins, losses, name: shown });
  };
}

/** Today's game may be still to come. @param {Api.Person} person */
function dailyStreak({ dailies }) {
  const recent = dailies.filter(({ date }) => Date.parse(today()) - Date.parse(date) <= DAY_MS);
  return recent.filter(({ streak }) => streak).pop()?.streak ?? 0;
}

/**
 * @param {Api.Book} book
 * @param {() => Promise<unknown>} reopen
 */
export function standings(book, reopen) {
  const { book: text } = messages;
  const faces = facesIn(book);
  const against = rivalries(book);
  const most = Math.max(...book.players.map(({ wins }) => wins), 1);
  const rows = book.players.map((person, place) => {
    const streak = dailyStreak(person);
    const lines = [
      Object.entries(person.by_game).map(([game, { wins, games }]) =>
        text.atGame({ game: messages.games[game].title, wins, games }),
      ),
      person.rivals.slice(0, RIVALS_IN_A_ROW).map(against),
      streak ? [messages.daily.streakOf({ days: streak })] : [],
    ];
    const onclick = () => openPerson(book, person, reopen);
    return h(
      "li",
      null,
      h(
        "button.standing",
        { type: "button", onclick, style: { "--share": person.wins / most } },
        avatar(faces, faces[place]),
        h(
          "span.caption",
          null,
          h("bdi.name", null, shownName(book.players, person)),
          lines.map(
            (line) =>
              line.length > 0 &&
              h(
                "span.facts",
                null,
                line.map((fact) => h("small", null, fact)),
              ),
          ),
        ),
        h(
          "b.wins",
          { role: "img", "aria-label": messages.wins(person) },
          icon("star"),
          person.wins,
        ),
      ),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section.card-panel",
      { key: "wins" },
      h("h2", null, text.wins),
      h("ol.standings", null, rows),
    )
  );
}

/**
 * @param {Api.Book} book
 * @param {Api.Person} person
 * @param {() => Promise<unknown>} reopen
 */
function openPerson(book, { name, rivals, best_turn }, reopen) {
  const { book: text } = messages;
  const shown = isolate(shownName(book.players, { name }));
  const against = rivalries(book);
  openPanel(shown, ({ close }) => {
    /** @type {Record<string, string>} */
    const merges = load("merges", {});
    /** @param {Record<string, string>} changed */
    const saveMerges = (changed) => {
      save("merges", changed);
      return attempt(() => reopen().then(close));
    };
    const partings = Object.keys(merges)
      .filter((other) => merges[other] === name)
      .map((other) => {
        const { [other]: _, ...rest } = merges;
        return button(
          text.part({ name: isolate(shownName(book.players, { name: other })) }),
          () => saveMerges(rest),
          {
            icon: "undo",
          },
        );
      });
    const others = book.players
      .filter((other) => other.name !== name)
      .map((other) =>
        button(h("bdi", null, shownName(book.players, other)), () =>
          saveMerges({ ...merges, [other.name]: name }),
        ),
      );
    return [
      best_turn !== null && h("p", null, text.ownBest({ points: best_turn })),
      rivals.length > 0 && [
        h("h3", null, text.rivals),
        h(
          "ul",
          null,
          rivals.map((rival) => h("li", null, against(rival))),
        ),
      ],
      (others.length > 0 || partings.length > 0) && h("h3", null, text.merge),
      partings,
      others.length > 0 && [
        h("p.note", null, text.mergeNote({ name: shown })),
        h("div.tiles", null, others),
      ],
    ];
  });
}
