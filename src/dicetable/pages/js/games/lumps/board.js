// The Lumps table: throw, tap to keep, confirm.

import { messages } from "../../i18n/messages.js";
import { die, pointer } from "../../kit/dice.js";
import { hintButton } from "../../kit/hint-button.js";
import { momentOf } from "../../kit/moment.js";
import { namesOf } from "../../kit/people.js";
import { doesSums } from "../../kit/waiting.js";
import { button, mainButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { confetti, onTapOrFlick, pop, tumble } from "../../ui/motion.js";
import { fanfare } from "../../ui/sound.js";
import { meetRules } from "./first-time.js";
import { newsOf } from "./narration.js";
import { scoredTurn, scoreLine, starsFor } from "./score-line.js";
import { ownPlace, scores } from "./scores.js";
import { clusters, diceOf, dieButton, plainDie, pointsTag, tray } from "./tray.js";

/** @typedef {import("./tray.js").Die} Die */

// A turn's news stays this long, however quickly the bots go on.
const NEWS_MS = 4000;
const CONFETTI_A_STAR = 9;

/**
 * `entered` is the real dice that are being tapped in, in place of those that are to be thrown.
 * @typedef {{draw(entered?: Child): ReturnType<Board["draw"]>, news(): Child, askForHint(): void} & Board} LumpsBoard
 */

/** @param {View} view */
export const latestScoring = ({ events }) => events.filter(({ scored }) => scored).pop();

/** Whether its player is to work the points out. @param {Stage} stage */
export const hidesPoints = ({ view }) => doesSums(view, view.state.turn);

/**
 * @param {Stage<LumpsView>} stage
 * @returns {LumpsBoard}
 */
export function createBoard(stage) {
  const { lumps } = messages;
  /** @type {Set<string>} */
  let chosen = new Set();
  /** @type {Score | null} */
  let chosenScore = null;
  /** The dice that a hint suggests. @type {string[]} */
  let lit = [];
  let moment = "";
  let heldNews = { text: "", edition: 0, until: 0 };
  /** A rule that this device has not met before. */
  let newRule = "";
  /** The position of a throw that was already animated when its sums were asked. */
  let landed = 0;

  const keepMove = () => ["keep", ...[...chosen].sort()].join(" ");

  /** What was chosen belongs to one point in the game. */
  function forgetOldChoices() {
    const now = momentOf(stage.view);
    if (now === moment) return;
    [moment, chosen, chosenScore] = [now, new Set(), null];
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

  /** Until one is chosen, the hand points at a die of the best match; or else at the highest. @param {Die[]} free */
  function pointedAt(free) {
    const { board } = stage.view;
    if (chosen.size || lit.length || !board.keep_at_least) return null;
    const pointsOf = (/** @type {Die} */ { value }) =>
      board.as_they_lie.find((part) => part.kind === "group" && part.value === value)?.points ?? 0;
    return [...free].sort(
      (a, b) => pointsOf(b) - pointsOf(a) || Number(b.value) - Number(a.value),
    )[0];
  }

  /** @type {(one: Die, isPointedAt: boolean) => Child} */
  function choosableDie(one, isPointedAt) {
    const { letter } = one;
    const isChosen = chosen.has(letter);
    const onclick = () =>
      choose(
        chosen.has(letter) ? [...chosen].filter((other) => other !== letter) : [...chosen, letter],
      );
    return dieButton(
      one,
      isChosen,
      {
        onclick,
        classes: { lit: lit.includes(letter) },
        "data-piece": `die-${letter}`,
        "aria-keyshortcuts": letter.toUpperCase(),
      },
      isPointedAt && pointer(),
      isChosen && h("span.tick", null, icon("check")),
      h("kbd.for-keyboards", { "aria-hidden": true }, letter),
    );
  }

  /** News of the latest turn, such as a knockout. It stays throughout the next turn. */
  function news() {
    const { view } = stage;
    const scoring = latestScoring(view);
    const latest = scoring && newsOf(scoring, namesOf(view.seats));
    const isHeld = heldNews.edition === view.edition && Date.now() < heldNews.until;
    const rule = messages.lumps.firstTime[newRule];
    const text = rule || latest || (isHeld && heldNews.text);
    return text && view.status === "playing" && h("p.turn-news", { role: rule && "status" }, text);
  }

  /** The dice themselves can be tapped or flicked, when a throw is due. */
  function throwing() {
    const { view, mayMove, busy } = stage;
    const isDue = mayMove && view.dice === "virtual" && view.state.awaiting === "roll";
    const props = isDue && {
      classes: { throwable: true },
      ...onTapOrFlick(() => stage.move("roll")),
    };
    return /** @type {const} */ ([props || {}, isDue && !busy && pointer()]);
  }

  function betweenTurns() {
    const { view } = stage;
    // A round that was played all at once has no last turn.
    if (view.round && view.status === "finished") return null;
    const scoring = latestScoring(view);
    if (scoring) return scoredTurn(view, scoring, namesOf(view.seats)[scoring.seat], ...throwing());
    const draw = (/** @type {Die} */ { faces }) => h("span.place", null, die(faces, faces));
    const { faces } = view.board;
    return [
      tray("resting", diceOf(faces, faces), { draw }, ...throwing()),
      h("p.prompt", null, lumps.opening),
    ];
  }

  /**
   * The dice that are kept, then those that are chosen, then a slot for each that is still needed.
   * @param {Die[]} kept
   * @param {Die[] | null} picked Null unless this device is choosing.
   */
  function shelf(kept, picked) {
    const { board } = stage.view;
    const slots = picked ? Math.max(Number(board.keep_at_least), picked.length) : 0;
    const filled = Array.from({ length: slots }, (_, place) => {
      const one = picked?.[place];
      return h("span.slot", { classes: { empty: !one } }, one && die(one.faces, one.value));
    });
    const parts = board.as_they_lie.length ? board.as_they_lie : board.so_far.parts;
    const classes = {
      bare: !kept.length && !slots,
      bonus: kept.length && parts.some(({ value }) => !value),
    };
    return h(
      "div.shelf",
      { role: "group", "aria-label": lumps.kept, classes },
      clusters(kept, parts),
      filled,
    );
  }

  /**
   * @param {(values: {points: string}) => string} sentence
   * @param {Score} score
   * @param {string} [otherwise]
   */
  const soFar = (sentence, score, otherwise) =>
    scoreLine(hidesPoints(stage) && score.parts.length ? null : sentence, score, otherwise);

  /** @param {Child} entered */
  function withinTurn(entered) {
    const { state, board } = stage.view;
    const parts = board.as_they_lie;
    const dice = diceOf(
      board.faces,
      state.dice,
      state.awaiting === "roll" ? board.so_far.parts : parts,
    );
    const tag = (/** @type {Part} */ part) => part.kind !== "group" && pointsTag(part);
    if (state.awaiting === "stand")
      return [tray("", dice, { parts, tag }), soFar(lumps.soFar, board.so_far)];
    const kept = dice.filter(({ letter }) => state.kept.includes(letter));
    const free = dice.filter((one) => !kept.includes(one));
    const isChoosing = state.awaiting === "keep" && stage.mayMove;
    const picked = [...chosen].flatMap((letter) => free.filter((one) => one.letter === letter));
    const least = Number(board.keep_at_least);
    const prompt = least ? lumps.tapToKeep({ dice: least }) : lumps.tapAnyToKeep;
    const pointed = isChoosing && pointedAt(free);
    const choosable = (/** @type {Die} */ one) => choosableDie(one, one === pointed);
    const loose =
      state.awaiting === "keep"
        ? tray(
            "",
            free,
            { parts, tag, draw: isChoosing ? choosable : plainDie },
            { role: "group", "aria-label": lumps.thrown },
          )
        : entered ||
          tray(
            "",
            free.map((one) => ({ ...one, value: null })),
            {},
            ...throwing(),
          );
    return [
      shelf(kept, isChoosing ? picked : null),
      !kept.length && h("p.prompt", null, isChoosing && prompt),
      loose,
      soFar(
        lumps.keptSoFar,
        chosenScore ?? board.so_far,
        kept.length || chosen.size ? lumps.nothing : lumps.nothingKept,
      ),
    ];
  }

  function askForHint() {
    const { state, board } = stage.view;
    const isChoiceMade = state.awaiting === "keep" && chosen.size >= Number(board.keep_at_least);
    stage.hint?.(isChoiceMade ? keepMove() : null, (move) => {
      const [verb, ...letters] = move.split(" ");
      return verb === "keep" ? choose(letters) : stage.move(move);
    });
  }

  /** @type {(label: string, move: string) => Child} */
  const rethrowButton = (label, move) =>
    button(label, () => stage.move(move), {
      look: "aside",
      icon: "rethrow",
      shortcut: "X",
      disabled: stage.busy,
    });

  function keepControls() {
    const { board, legal } = stage.view;
    const missing = Number(board.keep_at_least) - chosen.size;
    const rest = board.free.length - chosen.size;
    const label = keepLabel(chosen.size, missing, rest);
    return [
      legal.includes("clean-slate") && rethrowButton(lumps.cleanSlate, "clean-slate"),
      h(
        "div.row",
        null,
        button(rest ? lumps.chooseAll : lumps.chooseNone, () => choose(rest ? board.free : []), {
          icon: rest ? "all" : "no",
          iconOnly: true,
          key: "all",
          shortcut: "L",
        }),
        hintButton(stage, askForHint),
        mainButton(
          label,
          () => stage.move(keepMove()),
          missing > 0 || stage.busy,
          missing > 0 ? undefined : rest ? "dice" : "check",
        ),
      ),
    ];
  }

  function controls() {
    const { view, me, busy } = stage;
    const { state, board } = view;
    const name = namesOf(view.seats)[Number(state.turn)];
    if (state.awaiting === "keep") return keepControls();
    if (state.awaiting === "stand") {
      return [
        rethrowButton(lumps.desperation, "desperation"),
        h(
          "div.row",
          null,
          hintButton(stage, askForHint),
          mainButton(
            hidesPoints(stage) ? lumps.entry.scoreThese({ name }) : lumps.stand(board.so_far),
            () => stage.move("stand"),
            busy,
            "check",
          ),
        ),
      ];
    }
    const opening = view.events.at(-1)?.scored?.again
      ? lumps.throwAgain
      : me === null
        ? lumps.throwFor({ name })
        : lumps.throw;
    return h(
      "div.row",
      null,
      mainButton(
        board.throws ? lumps.throwRest({ dice: board.free.length }) : opening,
        () => stage.move("roll"),
        busy,
        "dice",
      ),
    );
  }

  return {
    news,
    askForHint,

    draw(/** @type {Child} */ entered = null) {
      forgetOldChoices();
      const felt = stage.view.board.throws ? withinTurn(entered) : betweenTurns();
      return {
        scores: scores(stage),
        felt: [news(), felt],
        controls: stage.mayMove && controls(),
        always: ownPlace(stage),
      };
    },

    light(move) {
      lit = move?.split(" ").slice(1) ?? [];
      stage.redraw();
    },

    act() {
      newRule = stage.view.status === "playing" ? meetRules(stage.view) : "";
    },

    subtitle() {
      const { board, rules, state } = stage.view;
      const round = board.closing ? lumps.closing[String(rules.ending)] : lumps.round(board);
      if (state.awaiting === "keep")
        return `${round} · ${lumps.throwNumber({ number: board.throws })}`;
      // A scoreboard says what each player needs, and Undo leaves the top bar less room.
      return board.closing || stage.view.dice === "real"
        ? round
        : `${round} · ${lumps.toTarget({ target: Number(rules.target) })}`;
    },

    async lead(next, events) {
      const lasting = events.filter(({ scored }) => !scored?.again);
      const text = lasting
        .map((event) => newsOf(event, namesOf(next.seats)))
        .filter(Boolean)
        .pop();
      if (text) heldNews = { text, edition: next.edition, until: Date.now() + NEWS_MS };
      landed = stage.view.asked?.event?.position ?? 0;
    },

    follow(events) {
      const latest = events[events.length - 1];
      const { scored } = latest;
      if (latest.position !== landed) tumbleIn(latest);
      if (scored) pop(document.querySelector(".felt .points"));
      celebrate(Math.max(0, ...events.flatMap(starsFor)));
    },
  };
}

/** @param {number} stars */
export function celebrate(stars) {
  if (!stars) return;
  fanfare(stars);
  confetti(CONFETTI_A_STAR * stars ** 2);
}

/** @param {TableEvent} event */
export function tumbleIn({ thrown = [] }) {
  const places = thrown.flatMap((letter) => [
    ...document.querySelectorAll(`.felt [data-key="die-${letter}"]`),
  ]);
  // A thrown die tumbles in, and does not glide from where it lay.
  for (const place of places) place.getAnimations().forEach((gliding) => gliding.cancel());
  tumble(places.flatMap((place) => place.querySelector(".die") ?? []));
}

/** @type {(chosen: number, missing: number, rest: number) => string} */
function keepLabel(chosen, missing, rest) {
  const { lumps } = messages;
  if (missing > 0) return lumps.keepMore({ dice: missing });
  if (!rest) return lumps.keepAll;
  return (chosen ? lumps.keepAndThrow : lumps.keepNoneAndThrow)({ kept: chosen, thrown: rest });
}
