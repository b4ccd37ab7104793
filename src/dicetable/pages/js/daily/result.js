// How a daily game went, and those few lines to pass on. They give no dice away.

import { collect, openBook } from "../book/collect.js";
import { copyShown } from "../lib/clipboard.js";
import { button } from "../lib/controls.js";
import { openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { words } from "../words.js";

export class DailyResult {
  /** @type {number | null} */
  #expert = null;
  /** @type {number | null} */
  #accuracy = null;
  /** The streak; or, if this was not the day's first try, what that took. */
  #standing = "";

  /** @param {import("../table/stage.js").LiveStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.view = stage.view;
    const { client } = stage;
    const parts = [
      client
        .insist("daily_par", { date: this.view.daily })
        .then((par) => (this.#expert = par.expert_turns)),
      client.insist("review").then(({ players }) => (this.#accuracy = players[0].accuracy)),
      this.#findStanding(),
    ];
    // Whatever cannot be had just now is left out.
    for (const part of parts)
      part.then(
        () => stage.redraw(),
        () => {},
      );
  }

  get lines() {
    const { daily } = words;
    const notes = [
      this.#accuracy !== null && words.review.accuracy(this.#accuracy),
      this.view.assisted && daily.helped,
    ];
    return [
      daily.turns(this.view.state.turns[0], this.#expert),
      notes.filter(Boolean).join(" · "),
      this.#standing,
    ].filter(Boolean);
  }

  shareButton() {
    const { daily } = words;
    const text = () => [daily.heading(String(this.view.daily)), ...this.lines].join("\n");
    const share = () => navigator.share({ text: text() }).catch(() => {});
    const draw = () => [
      h("p.shared-text", null, text()),
      h(
        "div.row",
        null,
        button(daily.copy, () => copyShown(text(), ".shared-text", daily.copied)),
        "share" in navigator && button(daily.share, share, { look: "main" }),
      ),
    ];
    return button(daily.share, () => openPanel(daily.share, draw), {
      icon: "upload",
      key: "share",
    });
  }

  async #findStanding() {
    const { code, game_number, daily: date } = this.view;
    await collect(code);
    const { book, entries } = await openBook(({ daily }) => daily);
    const own = [...entries.values()].find(
      (one) => one.code === code && one.number === game_number,
    );
    const first = book.players
      .flatMap(({ dailies }) => dailies)
      .find((one) => one.date === date && one.id === own?.id);
    this.#standing = first
      ? first.streak
        ? words.daily.streakOf(first.streak)
        : ""
      : words.daily.practice;
  }
}
