// The Lumps table: throw, tap to keep, confirm.

import { button, mainButton } from "../../lib/controls.js";
import { toast } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { pop, tumble } from "../../lib/motion.js";
import { die } from "../../pieces/dice.js";
import { namesOf } from "../../pieces/people.js";
import { hintButton } from "../../table/hint.js";
import { momentOf } from "../../table/moment.js";
import { words } from "../../words.js";
import { Entry } from "./entry.js";
import { clusters, diceOf, plainDie, scoredTurn, scoreLine } from "./layout.js";
import { newsOf } from "./narration.js";
import { scores } from "./scores.js";

// However quickly the bots go on.
const NEWS_MS = 4000;

/**
 * @param {Stage<LumpsView>} stage
 * @returns {Board}
 */
export function createBoard(stage) {
  const { lumps } = words;
  /** @type {Set<string>} */
  let chosen = new Set();
  /** @type {Score | null} */
  let chosenScore = null;
  let moment = "";
  let isHintDue = false;
  let heldNews = { text: "", edition: 0, until: 0 };
  const entry = new Entry({
    view: () => stage.view,
    preview: (move) => stage.preview(move),
    redraw: () => stage.redraw(),
  });

  const keepMove = () => ["keep", ...[...chosen].sort()].join(" ");

  /** What was chosen or typed belongs to one point in the game. */
  function forgetOldChoices() {
    const now = momentOf(stage.view);
    if (now === moment) return;
    [moment, chosen, chosenScore] = [now, new Set(), null];
    entry.clear();
  }

  /** @param {Iterable<string>} letters */
  async function choose(letters) {
    const asked = (chosen = new Set(letters));
    stage.redraw();
    const score = await stage.preview(keepMove()).catch(() => null);
    if (asked !== chosen) return;
    chosenScore = score;
    stage.redraw();
  }

  /** @param {import("./layout.js").Die} one */
  function choosableDie({ letter, faces, value }) {
    const isChosen = chosen.has(letter);
    const onclick = () =>
      choose(
        chosen.has(letter) ? [...chosen].filter((other) => other !== letter) : [...chosen, letter],
      );
    return h(
      "button.place",
      {
        type: "button",
        key: `die-${letter}`,
        "data-piece": `die-${letter}`,
        "aria-label": lumps.die(letter, faces, value),
        "aria-pressed": isChosen,
        "aria-keyshortcuts": letter.toUpperCase(),
        onclick,
      },
      die(faces, value),
      isChosen && h("span.tick", null, icon("check")),
      h("kbd.for-keyboards", { "aria-hidden": true }, letter),
    );
  }

  const latestScoring = () => stage.view.events.filter(({ scored }) => scored).pop();

  /** What the latest turn meant. It stays throughout the next. */
  function news() {
    const { view } = stage;
    const scoring = latestScoring();
    const latest = scoring && newsOf(scoring, namesOf(view.seats));
    const isHeld = heldNews.edition === view.edition && Date.now() < heldNews.until;
    const text = latest || (isHeld && heldNews.text);
    return text && view.status === "playing" && h("p.turn-news", null, text);
  }

  function betweenTurns() {
    const { view } = stage;
    const { last } = view.state;
    if (last) {
      const isByHand = Boolean(latestScoring()?.move.startsWith("final"));
      return scoredTurn(view, last, namesOf(view.seats)[last.seat], isByHand);
    }
    const waiting = diceOf(view.board.faces, view.board.faces).map(({ faces }) =>
      h("span.place", null, die(faces, faces)),
    );
    return [h("div.tray.resting", null, waiting), h("p.prompt", null, lumps.opening)];
  }

  function withinTurn() {
    const { state, board } = stage.view;
    const dice = diceOf(board.faces, state.dice);
    if (state.awaiting === "stand") {
      return [
        h("div.tray", null, clusters(dice, board.so_far.parts)),
        scoreLine(lumps.soFar, board.so_far),
      ];
    }
    const kept = dice.filter(({ letter }) => state.kept.includes(letter));
    const free = dice.filter((one) => !kept.includes(one));
    const isChoosing = state.awaiting === "keep" && stage.mayMove;
    const loose =
      state.awaiting === "keep"
        ? h(
            "div.tray",
            { role: "group", "aria-label": lumps.thrown },
            clusters(free, [], isChoosing ? choosableDie : plainDie),
          )
        : isEntering()
          ? entry.draw()
          : h(
              "div.tray",
              null,
              free.map((one) => plainDie({ ...one, value: null })),
            );
    return [
      kept.length
        ? h(
            "div.shelf",
            { role: "group", "aria-label": lumps.kept, style: { "--kept": kept.length } },
            h("span.label", { "aria-hidden": true }, lumps.kept),
            clusters(kept, board.so_far.parts),
          )
        : h("p.prompt", null, isChoosing && lumps.tapToKeep(Number(board.keep_at_least))),
      loose,
      scoreLine(
        lumps.keptSoFar,
        chosenScore ?? board.so_far,
        kept.length || chosen.size ? lumps.nothing : lumps.nothingKept,
      ),
    ];
  }

  function isEntering() {
    return stage.mayMove && stage.view.dice === "real" && stage.view.state.awaiting === "roll";
  }

  function askForHint() {
    const { state, board } = stage.view;
    const isChoiceMade = state.awaiting === "keep" && chosen.size >= Number(board.keep_at_least);
    stage.hint(isChoiceMade ? keepMove() : null, (move) => {
      const [verb, ...letters] = move.split(" ");
      return verb === "keep" ? choose(letters) : stage.move(move);
    });
  }

  function entryControls() {
    const ask = () => {
      entry.askAboutThrow();
      if (entry.isEmpty) toast(lumps.entry.tapInToAsk);
    };
    const submit = (/** @type {string} */ move) => {
      isHintDue = entry.isAsking;
      stage.move(move);
    };
    const hint = stage.view.board.may_choose && hintButton(stage, ask);
    return entry.controls(stage.view.legal, submit, stage.busy, hint);
  }

  function keepControls() {
    const { board, legal } = stage.view;
    const missing = Number(board.keep_at_least) - chosen.size;
    const rest = board.free.length - chosen.size;
    const label = keepLabel(chosen.size, missing, rest);
    return [
      legal.includes("clean-slate") &&
        button(lumps.cleanSlate, () => stage.move("clean-slate"), {
          look: "aside",
          shortcut: "X",
          disabled: stage.busy,
        }),
      h(
        "div.row",
        null,
        button(rest ? lumps.chooseAll : lumps.chooseNone, () => choose(rest ? board.free : []), {
          look: "snug",
          key: "all",
          shortcut: "L",
        }),
        hintButton(stage, askForHint),
        mainButton(label, () => stage.move(keepMove()), missing > 0 || stage.busy),
      ),
    ];
  }

  function controls() {
    const { view, me, busy } = stage;
    const { state, board } = view;
    if (state.awaiting === "keep") return keepControls();
    if (state.awaiting === "stand") {
      return [
        button(lumps.desperation, () => stage.move("desperation"), {
          look: "aside",
          shortcut: "X",
          disabled: busy,
        }),
        h(
          "div.row",
          null,
          hintButton(stage, askForHint),
          mainButton(lumps.stand(board.so_far.points), () => stage.move("stand"), busy),
        ),
      ];
    }
    if (isEntering()) return entryControls();
    const name = namesOf(view.seats)[Number(state.turn)];
    const opening = view.events.at(-1)?.scored?.again
      ? lumps.throwAgain
      : me === null
        ? lumps.throwFor(name)
        : lumps.throw;
    return h(
      "div.row",
      null,
      mainButton(
        board.throws ? lumps.throwRest(board.free.length) : opening,
        () => stage.move("roll"),
        busy,
      ),
    );
  }

  return {
    draw() {
      forgetOldChoices();
      const felt = stage.view.board.throws
        ? withinTurn()
        : isEntering() && !entry.isEmpty
          ? entry.draw()
          : betweenTurns();
      return { scores: scores(stage), felt: [news(), felt], controls: stage.mayMove && controls() };
    },

    subtitle() {
      const { board, rules, state } = stage.view;
      const round = board.closing
        ? lumps.closing[String(rules.ending)]
        : lumps.round(board.round, Number(rules.target));
      return state.awaiting === "keep" ? `${round} · ${lumps.throwNumber(board.throws)}` : round;
    },

    async lead(next, events) {
      const lasting = events.filter(({ scored }) => !scored?.again);
      const text = lasting
        .map((event) => newsOf(event, namesOf(next.seats)))
        .filter(Boolean)
        .pop();
      if (text) heldNews = { text, edition: next.edition, until: Date.now() + NEWS_MS };
    },

    follow(events) {
      const { thrown = [], scored } = events[events.length - 1];
      const dice = thrown.flatMap((letter) => [
        ...document.querySelectorAll(`.felt [data-key="die-${letter}"]`),
      ]);
      // A thrown die tumbles in, and does not glide from where it lay.
      for (const place of dice) place.getAnimations().forEach((gliding) => gliding.cancel());
      tumble(dice.flatMap((place) => place.querySelector(".die") ?? []));
      if (scored) pop(document.querySelector(".felt .points"));
      if (isHintDue && !scored) askForHint();
      isHintDue = false;
    },
  };
}

/** @type {(chosen: number, missing: number, rest: number) => string} */
function keepLabel(chosen, missing, rest) {
  const { lumps } = words;
  if (missing > 0) return lumps.keepMore(missing);
  if (!rest) return lumps.keepAll;
  return chosen ? lumps.keepAndThrow(chosen, rest) : lumps.keepNoneAndThrow(rest);
}
