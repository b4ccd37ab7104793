import { messages } from "../../i18n/messages.js";

/** @type {Lesson} */
export const lesson = {
  rules: { hand_size: 5 },
  moves: ["deal 4 4 5 8 9 / 3 6 10 J Q"],
  steps() {
    const say = messages.lesson.cards;
    return [
      { text: say.throw, tap: "main", moves: ["roll 2 3"] },
      { text: say.matched, tap: "main", moves: ["roll 4 6"] },
      { text: say.passed, tap: "main", moves: ["roll 3 4"] },
      { text: say.seven, tap: "main", moves: ["roll 4 4"] },
      { text: say.doubles, tap: "main", moves: ["play 4 4"] },
    ];
  },
  ending: ({ state }) => messages.lesson.cards.done({ cards: state.hands[0].length }),
};
