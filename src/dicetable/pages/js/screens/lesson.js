// Learn to play: one guided turn on the real board. The rules play its fixed throws.

import { LESSONS, loadGame } from "../games/registry.js";
import { CHILDS_BOT, openTable, SHORT_GAME } from "../home/open-table.js";
import { messages } from "../i18n/messages.js";
import { UNNAMED } from "../kit/people.js";
import { goTo } from "../platform/navigation.js";
import { pause } from "../platform/pause.js";
import { load, saveTable } from "../platform/storage.js";
import { loadStyles } from "../platform/styles.js";
import { recordedSeats, recordedView } from "../kit/recorded-view.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { mainButton } from "../ui/controls.js";
import { announce, attempt } from "../ui/dialogs.js";
import { byKey, h, render } from "../ui/dom.js";
import { setTitle, topBar } from "../ui/frame.js";
import { gliding } from "../ui/motion.js";
import { speak } from "../ui/speech.js";

// So that a double tap does not pass over a step.
const SETTLE_MS = 400;

/**
 * @param {Place} place
 * @param {string} name The game's.
 */
export async function showLesson({ root, signal }, name) {
  if (!Object.hasOwn(LESSONS, name)) throw Refusal.of("no_such_rules");
  const [{ lesson }, game] = await Promise.all([
    LESSONS[name](),
    loadGame(name),
    loadStyles("lesson"),
  ]);
  const learner = load("plan", { names: [""] }).names?.[0]?.trim() || UNNAMED;
  const partner = Object.keys(messages.botNames).find(
    (one) => one.toLowerCase() !== learner.toLowerCase(),
  );
  const steps = lesson.steps();
  /** @param {string[]} moves */
  const saved = (moves) => ({
    game: name,
    players: [learner, partner],
    bots: [null, CHILDS_BOT],
    rules: { ...SHORT_GAME[name], ...lesson.rules },
    moves,
  });
  const script = [...lesson.moves, ...steps.flatMap(({ moves = [] }) => moves)];
  const past = await request("record_events", { saved: saved(script) }, signal);
  const seats = recordedSeats(past, []);
  let [done, isStarting] = [0, false];

  /** @type {Stage} */
  const stage = {
    view: recordedView(past, seats, lesson.moves.length),
    mine: [0],
    get me() {
      return stage.view.state.turn === 0 ? 0 : null;
    },
    get mayMove() {
      return done < steps.length;
    },
    busy: false,
    seatNote: () => null,
    move,
    hint() {},
    preview: (move) =>
      request("record_preview", { saved: saved(script.slice(0, stage.view.moves)), move }, signal),
    redraw,
  };
  const board = game.createBoard(stage);

  /** Whichever move the board asks for, only the lesson's own is made. */
  async function move() {
    const { moves } = steps[done] ?? {};
    if (!moves || stage.busy) return false;
    const next = recordedView(past, seats, stage.view.moves + moves.length);
    const events = past.events.slice(stage.view.moves, next.moves);
    stage.busy = true;
    await board.lead?.(next, events);
    stage.view = next;
    nextStep();
    board.follow?.(events);
    await pause(SETTLE_MS);
    stage.busy = false;
    redraw();
    return true;
  }

  const sentence = () => steps[done]?.text ?? lesson.ending(stage.view);

  function nextStep() {
    done += 1;
    redraw();
    announce(sentence());
    speak(sentence());
  }

  /** Only the thing to tap next answers a tap. @param {MouseEvent} event */
  function guide(event) {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest("main") || target.closest(".throwable")) return;
    if (!target.closest("[data-next]")) event.stopPropagation();
    else if (steps[done] && !steps[done].moves) nextStep();
  }

  async function play() {
    const { game, rules, players } = saved([]);
    const { code, token } = await openTable({ game, rules }, [
      ["join", { name: players[0] }],
      ["join", { bot: CHILDS_BOT }],
      ["start"],
    ]);
    saveTable(code, { token });
    await goTo(`t/${code}`, signal);
  }

  function redraw() {
    const { scores, felt, controls } = board.draw();
    const isOver = done === steps.length;
    const start = async () => {
      if (isStarting) return;
      isStarting = true;
      isStarting = await attempt(play);
    };
    const main = h(
      `main.play.${name}.lesson.my-turn`,
      null,
      scores,
      h(
        "section.felt",
        { "aria-label": messages.table.board },
        h("h2.turn", { key: isOver ? "lesson-done" : "lesson-step" }, sentence()),
        felt,
      ),
      h(
        "section.controls",
        { "aria-label": messages.table.controls },
        isOver
          ? h("div.row", null, mainButton(messages.lesson.play, start, stage.busy, "play"))
          : controls,
      ),
    );
    const next = byKey(steps[done]?.tap ?? "main", main);
    if (!stage.busy) next?.setAttribute("data-next", "");
    const bar = topBar(messages.lesson.title, { under: messages.games[name].title });
    gliding(root, () => render(root, h("div.table-page.fills-screen", null, bar, main)));
    /** @type {HTMLElement | null} */ (root.querySelector("[data-next]"))?.focus({
      preventScroll: true,
    });
  }

  root.addEventListener("click", guide, { capture: true });
  setTitle(messages.lesson.title);
  redraw();
}
