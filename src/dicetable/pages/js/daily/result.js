// How a daily game went, and those few lines to pass on. They give no dice away.

import { collect, openBook } from "../book/collect.js";
import { saveBest } from "../games/lumps/personal-best.js";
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

export class DailyResult {
  /** @type {number | null} */
  #expert = null;
  /** @type {number | null} */
  #accuracy = null;
  #streak = 0;
  #isPractice = false;
  #isLeaving = false;

  /** @param {TableStage} stage */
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
    const { daily } = messages;
    const notes = [
      this.#accuracy !== null && accuracyOf(this.#accuracy),
      this.view.hinted && daily.helped,
    ];
    const [[turns], expert] = [this.view.state.turns, this.#expert];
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
    const date = leftToRight(String(this.view.daily));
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

  playOnButton() {
    const playOn = async () => {
      if (this.#isLeaving) return;
      this.#isLeaving = true;
      this.#isLeaving = await attempt(() => this.#openNextTable());
    };
    return mainButton(messages.daily.another, playOn, this.stage.busy, "rethrow");
  }

  /** Playing on opens a new table, as a rematch would replace the daily result. */
  async #openNextTable() {
    const [{ name, avatar }] = this.view.seats;
    const { code, token } = await request("open_table", { game: this.view.game });
    await request("join", { code, token, name, avatar });
    await request("start", { code, token });
    saveTable(code, { token });
    goTo(`t/${code}`, this.stage.client.signal);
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
    [this.#streak, this.#isPractice] = [first?.streak ?? 0, !first];
    if (first) saveBest(/** @type {LumpsView} */ (this.view), this.stage.mine, true);
  }
}
