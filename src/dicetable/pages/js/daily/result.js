// How a daily game went, and those few lines to pass on. They give no dice away.

import { leftToRight } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { accuracyOf } from "../kit/figures.js";
import { goTo } from "../platform/edition.js";
import { saveTable } from "../platform/storage.js";
import { request } from "../transport/transport.js";
import { copyShown } from "../ui/clipboard.js";
import { button, mainButton } from "../ui/controls.js";
import { attempt, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

/** @typedef {Promise<{book: Api.Book, id: string}>} InBook */

/**
 * @typedef {object} DailyGame
 * @property {string} game
 * @property {string} date
 * @property {number} turns
 * @property {boolean} isHelped
 * @property {Face} player
 * @property {Promise<Api.DailyPar>} par
 * @property {Promise<Review>} review
 * @property {InBook} inBook
 */

/** @type {(stage: TableStage, inBook: InBook) => DailyResult} */
export function dailyResultAt(stage, inBook) {
  const { game, daily, state, hinted: isHelped, seats } = stage.view;
  const { client } = stage;
  const date = String(daily);
  const [par, review] = [client.insist("daily_par", { date }), client.insist("review")];
  const played = { game, date, turns: state.turns[0], isHelped, player: seats[0] };
  return new DailyResult({ ...played, par, review, inBook }, () => stage.redraw(), client.signal);
}

export class DailyResult {
  /** @type {number | null} */
  #expert = null;
  /** @type {number | null} */
  #accuracy = null;
  #streak = 0;
  #isPractice = false;
  #isLeaving = false;

  /**
   * @param {DailyGame} played
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(played, redraw, signal) {
    this.played = played;
    this.signal = signal;
    const parts = [
      played.par.then((par) => (this.#expert = par.expert_turns)),
      played.review.then(({ players }) => (this.#accuracy = players[0].accuracy)),
      played.inBook.then(({ book, id }) => {
        const first = book.players.flatMap(({ dailies }) => dailies).find((one) => one.id === id);
        [this.#streak, this.#isPractice] = [first?.streak ?? 0, !first];
      }),
    ];
    // Whatever cannot be had just now is left out.
    for (const part of parts) part.then(redraw, () => {});
  }

  get lines() {
    const { daily } = messages;
    const notes = [
      this.#accuracy !== null && accuracyOf(this.#accuracy),
      this.played.isHelped && daily.helped,
    ];
    const [turns, expert] = [this.played.turns, this.#expert];
    return [
      expert ? daily.turnsAndExpert({ turns, expert }) : daily.turns({ turns }),
      notes.filter(Boolean).join(" · "),
      this.#isPractice ? daily.practice : "",
      this.#streak ? daily.streakOf({ days: this.#streak }) : "",
    ].filter(Boolean);
  }

  shareButton() {
    const { daily } = messages;
    // The same in every language, as results are compared across them.
    const date = leftToRight(this.played.date);
    const text = () => [daily.heading({ date }), ...this.lines].join("\n");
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

  /** @param {boolean} isBusy */
  playOnButton(isBusy) {
    const playOn = async () => {
      if (this.#isLeaving) return;
      this.#isLeaving = true;
      this.#isLeaving = await attempt(() => this.#openNextTable());
    };
    return mainButton(messages.daily.another, playOn, isBusy, "rethrow");
  }

  /** Playing on opens a new table, as a rematch would replace the daily result. */
  async #openNextTable() {
    const { name, avatar, sums } = this.played.player;
    const { code, token } = await request("open_table", { game: this.played.game });
    await request("join", { code, token, name, avatar, sums });
    await request("start", { code, token });
    saveTable(code, { token });
    goTo(`t/${code}`, this.signal);
  }
}
