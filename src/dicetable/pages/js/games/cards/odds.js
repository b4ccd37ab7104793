// How likely each card is, and which throws would end the game.

import { messages, sentences } from "../../i18n/messages.js";
import { card } from "../../kit/cards.js";
import { spottedDie } from "../../kit/dice.js";
import { avatarAt, namesOf } from "../../kit/people.js";
import { button } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { waysTo } from "./hands.js";
import { needs, rankName } from "./narration.js";

const FACES = [1, 2, 3, 4, 5, 6];
// With more players on their last card, the line shows only the totals.
const MOST_PICTURED = 3;

/** @param {Stage<CardsView>} stage */
export function oddsButton(stage) {
  const { odds } = messages.cards;
  const open = () => {
    const { view, mine } = stage;
    const turn = Number(view.state.turn);
    const seat = mine.includes(turn) ? turn : (mine[0] ?? turn);
    const ranks = [...new Set(view.state.hands[seat])];
    const rows = ranks.map((rank) =>
      h(
        "li",
        null,
        card(rank, view.dice === "real" ? null : rank % 4),
        h("span.unseen", null, rankName(rank)),
        FACES.filter((one) => FACES.includes(rank - one)).map((one) =>
          h("span.way", null, spottedDie(one), spottedDie(rank - one)),
        ),
        h("b", null, odds.ways({ ways: waysTo(view, rank) })),
      ),
    );
    const any = ranks.reduce((sum, rank) => sum + waysTo(view, rank), 0);
    const summary = odds.any({ name: namesOf(view.seats)[seat], ways: any });
    openPanel(odds.title, () => [h("p", null, summary), h("ul.odds", { tabindex: 0 }, rows)]);
  };
  const options = /** @type {const} */ ({
    icon: "odds",
    iconOnly: true,
    key: "odds",
    shortcut: "O",
  });
  return !stage.view.dealing && button(odds.title, open, options);
}

/** For everyone to see, however far the list of hands is scrolled. @param {CardsView} view */
export function lastCall(view) {
  const names = namesOf(view.seats);
  const close = view.board.finishing.flatMap((cards, seat) =>
    cards.length ? { cards, seat } : [],
  );
  if (!close.length) return null;
  const isPictured = close.length <= MOST_PICTURED;
  const shown = isPictured
    ? close
    : close.filter(
        ({ cards }, at) => close.findIndex((one) => `${one.cards}` === `${cards}`) === at,
      );
  const spoken = close.map(({ cards, seat }) => needs(names[seat], cards));
  return h(
    "p.last-call",
    { role: "img", "aria-label": sentences(...spoken) },
    icon("flag"),
    close.length === 1 && h("span", null, messages.cards.toWin),
    shown.map(({ cards, seat }) =>
      h("b", null, isPictured && avatarAt(view, seat), cards.join("+")),
    ),
  );
}
