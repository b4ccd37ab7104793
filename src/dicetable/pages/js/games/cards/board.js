// The Dice & Cards table: every hand face up, and each throw travelling left until it is used.

import { button, mainButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { recall, remember } from "../../lib/storage.js";
import { isStill, pause, tumble } from "../../lib/motion.js";
import { spottedDie } from "../../pieces/dice.js";
import { nameplate, namesOf } from "../../pieces/people.js";
import { hintButton } from "../../table/hint.js";
import { momentOf } from "../../table/moment.js";
import { words } from "../../words.js";
import { dealControls, handsSoFar, throwControls } from "./entry.js";
import { fan, pile, seating } from "./hands.js";
import { outcome } from "./narration.js";

/** By pace: how long a throw is shown landing, travelling, and before an automatic one. @type {Record<string, number[]>} */
const TIMING = {
  slow: [500, 1100, 1300],
  normal: [380, 560, 650],
  fast: [200, 240, 200],
  instant: [0, 0, 0],
};
const LONGEST_HOP_MS = 280;
// Short enough for the dice to keep up with the highlight.
const HOP_GLIDE_MS = 170;
const RETHROW_AFTER_MS = 3000;
const RESTING_DICE = [5, 3];

/**
 * @param {Stage<CardsView>} stage
 * @returns {Board}
 */
export function createBoard(stage) {
  const { cards } = words;
  /** A throw on its way round, and how many seats it has passed. @type {{thrown: Throw, offered: number[], passed: number} | null} */
  let travelling = null;
  /** @type {number[]} */
  let typed = [];
  let moment = "";
  let autoThrownAt = -1;
  let autoTimer = 0;

  /** @param {number[]} values */
  function setTyped(values) {
    typed = values;
    // A deal is a lot of tapping, so it outlasts a reload and an undo.
    if (stage.view.dealing) remember("deal", { game: thisGame(), typed });
    stage.redraw();
  }

  function draftDeal() {
    const draft = recall("deal", { game: "", typed: [] });
    return stage.view.dealing && stage.mayMove && draft.game === thisGame() ? draft.typed : [];
  }

  /**
   * Where the dice are, and who could not use them. It stays on view once the throw has landed.
   * @returns {{thrown: Throw | null, at: number | null, passed: number[]}}
   */
  function trail() {
    const thrown = travelling?.thrown ?? stage.view.state.last;
    if (!thrown) return { thrown, at: null, passed: [] };
    const seats = travelling?.offered ?? stage.view.board.offered;
    if (travelling)
      return { thrown, at: seats[travelling.passed], passed: seats.slice(0, travelling.passed) };
    return { thrown, at: thrown.seat, passed: seats.filter((seat) => seat !== thrown.seat) };
  }

  function seatPanels() {
    const { view, mine } = stage;
    const deal = view.state.awaiting === "deal" ? handsSoFar(view, typed) : null;
    const { thrown, at, passed } = trail();
    const active = deal?.seat ?? (travelling ? at : (view.state.turn ?? view.state.winner));
    const raised = view.board.choices.flatMap((choice) => choice.cards);
    return (deal?.hands ?? view.state.hands).map((hand, seat) => {
      const notes = [
        stage.me === seat && words.table.you,
        stage.seatNote(seat),
        cards.left(hand.length),
      ];
      const marker =
        thrown && seat === at
          ? h(
              "span.carried",
              { "data-piece": "throw", "data-glide": HOP_GLIDE_MS, "aria-hidden": true },
              thrown.dice.map(spottedDie),
            )
          : passed.includes(seat) && h("span.passed", null, cards.passed);
      return h(
        "div.hand",
        {
          key: `hand-${view.seats[seat].id}`,
          classes: { active: seat === active, mine: mine.includes(seat) },
          "aria-current": seat === view.state.turn || null,
        },
        h(
          "div.plate",
          null,
          nameplate(view, seat),
          marker,
          h("small.count", null, notes.filter(Boolean).join(" · ")),
        ),
        fan(view, seat, hand, seat === view.state.turn ? raised : []),
      );
    });
  }

  function centre() {
    const { view } = stage;
    const names = namesOf(view.seats);
    if (view.state.awaiting === "deal") {
      const { seat, missing } = handsSoFar(view, typed);
      const prompt = !stage.mayMove
        ? words.table.hostDeals
        : missing
          ? cards.entry.deal(names[seat], missing)
          : cards.entry.dealt;
      return h("div.centre", null, h("p.story", { role: "status" }, prompt));
    }
    const { thrown } = trail();
    const dice = typed.length ? [typed[0], typed[1] ?? null] : (thrown?.dice ?? RESTING_DICE);
    const story = thrown
      ? [
          h("b", null, cards.tell.threw(names[thrown.roller], thrown.dice)),
          " ",
          h("span", null, !travelling && outcome(thrown, view.board.is_no_card, names)),
        ]
      : cards.opening;
    return h(
      "div.centre",
      null,
      h(
        "div.pair",
        { "aria-hidden": true, classes: { resting: dice === RESTING_DICE } },
        dice.map(spottedDie),
      ),
      pile(view),
      h("p.story", null, story),
    );
  }

  // It lasts for one game, so that everyone sees their hand before the next begins.
  const thisGame = () => `${stage.view.code} ${stage.view.game_number}`;
  const isAutoOn = () => recall("auto-throw", "") === thisGame();

  function autoSwitch() {
    const isOn = isAutoOn();
    const onclick = () => {
      remember("auto-throw", isOn ? null : thisGame());
      autoThrownAt = -1;
      scheduleAutoThrow();
      stage.redraw();
    };
    const props = {
      key: "auto",
      type: "button",
      role: "switch",
      "aria-checked": isOn,
      "aria-label": cards.autoThrowSpoken,
      "aria-keyshortcuts": "A",
      onclick,
    };
    return (
      stage.view.dice === "virtual" &&
      stage.mine.length > 0 &&
      h("button.button.snug", props, icon(isOn ? "pause" : "play"), cards.autoThrow)
    );
  }

  /** Once for each version; and again, after a while, if that throw did not get through. */
  function scheduleAutoThrow() {
    const { view } = stage;
    const isDue = () =>
      isAutoOn() && stage.mayMove && !stage.busy && stage.view.legal.includes("roll");
    if (view.dice !== "virtual" || !isDue() || autoThrownAt === view.version) return;
    autoThrownAt = view.version;
    clearTimeout(autoTimer);
    autoTimer = setTimeout(async () => {
      if (isDue()) {
        if (await stage.move("roll")) return;
        await pause(RETHROW_AFTER_MS);
      }
      autoThrownAt = -1;
      scheduleAutoThrow();
    }, TIMING[view.settings.pace][2]);
  }

  function controls() {
    const { view, busy } = stage;
    if (view.state.awaiting === "deal") return dealControls(stage, typed, setTyped);
    if (view.state.awaiting === "play") {
      const choices = view.board.choices.map(({ move, cards: shed }, place) =>
        button(cards.shed(shed), () => stage.move(move), {
          look: "main.choice",
          key: place ? move : "main",
          shortcut: String(place + 1),
          disabled: busy,
        }),
      );
      return h(
        "div.row",
        null,
        hintButton(stage, () => stage.hint(null, (move) => stage.move(move))),
        choices,
      );
    }
    if (view.dice === "real")
      return throwControls(typed, setTyped, (move) => stage.move(move), busy);
    const label =
      stage.me === null
        ? cards.throwFor(namesOf(view.seats)[Number(view.state.turn)])
        : cards.throw;
    return h(
      "div.row",
      null,
      autoSwitch(),
      mainButton(label, () => stage.move("roll"), busy),
    );
  }

  return {
    draw() {
      const { view, mine } = stage;
      const now = `${momentOf(view)} ${view.dealing && stage.mayMove}`;
      if (now !== moment) [moment, typed] = [now, draftDeal()];
      const panels = seatPanels();
      const { near, far } = seating(panels.length, mine);
      const size =
        panels.length > 9
          ? "many"
          : panels.length > 4
            ? "several"
            : panels.length > 2
              ? "few"
              : "two";
      const felt = h(
        `div.card-table.${size}`,
        null,
        h(
          "div.hands.scrolls",
          { role: "group", "aria-label": cards.hands, tabindex: 0 },
          far.map((seat) => panels[seat]),
        ),
        centre(),
        near.length > 0 &&
          h(
            "div.near",
            null,
            near.map((seat) => panels[seat]),
          ),
      );
      return { felt, controls: stage.mayMove && controls(), always: autoSwitch() };
    },

    act: scheduleAutoThrow,

    async lead(next, events) {
      const [{ move, throw: thrown, offered = [] }] = events;
      const [landing, travel] = TIMING[next.settings.pace];
      if (events.length > 1 || !thrown || !move.startsWith("roll") || !travel || isStill()) return;
      [travelling, typed] = [{ thrown, offered, passed: 0 }, []];
      stage.redraw();
      tumble(document.querySelectorAll(".pair .die"));
      await pause(landing);
      const hops = offered.length - 1;
      while (travelling.passed < hops) {
        travelling.passed += 1;
        stage.redraw();
        await pause(Math.min(travel / hops, LONGEST_HOP_MS));
      }
      travelling = null;
    },
  };
}
