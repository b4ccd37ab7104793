// "I do the sums": a move's result is hidden until its player has worked it out.

import { messages } from "../i18n/messages.js";
import { pause } from "../platform/pause.js";
import { knownTable, load, save, saveTable } from "../platform/storage.js";
import { announce } from "../ui/dialogs.js";
import { signal } from "../ui/sound.js";
import { speak } from "../ui/speech.js";

const PRAISE_MS = 650;
// The answers appear where a finger has just been, and it may be tapping twice.
const SETTLE_MS = 500;
const MARKS_KEPT = 12;
const HELD = "view-before-sum";

/**
 * @template [T=any]
 * @typedef {object} Question
 * @property {number} seat
 * @property {number} position Of the move that it is about.
 * @property {number} [part] Which of that move's questions.
 * @property {number[]} right Every answer that will do.
 * @property {() => string} prompt
 * @property {() => string} help The sum counted out, in words.
 * @property {T} about What the board needs to draw it.
 */

export class Sums {
  /** @type {(Question & {wrong: number[], found: number | null, isOpen: boolean}) | null} */
  question = null;
  #done = () => {};

  /** @param {TableStage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @param {number} seat */
  isOnFor(seat) {
    const { view, mine } = this.stage;
    return mine.includes(seat) && Boolean(view.seats[seat].sums);
  }

  get isOn() {
    return this.stage.mine.some((seat) => this.isOnFor(seat));
  }

  /** Settles once the question is answered or withdrawn. @param {Question} question */
  async ask(question) {
    if (!this.#stands(question) || this.#marks.latest[keyOf(this.stage.view, question)]) return;
    this.question = { ...question, wrong: [], found: null, isOpen: false };
    const asked = this.question;
    void pause(SETTLE_MS).then(() => (asked.isOpen = true));
    save(HELD, this.stage.view);
    const answered = new Promise((done) => (this.#done = () => done(null)));
    this.stage.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".question"))?.focus();
    tell(question.prompt());
    await answered;
    if (asked.found !== null) await pause(PRAISE_MS);
    this.question = null;
    save(HELD, null);
  }

  /** @param {number} answer */
  answer(answer) {
    const { question } = this;
    if (!question?.isOpen || question.found !== null) return;
    if (question.right.includes(answer)) {
      question.found = answer;
      this.#mark(question, true);
      signal("right");
      tell(messages.sums.right);
      this.#done();
    } else {
      question.wrong.push(answer);
      this.#mark(question, false);
      tell(question.help());
    }
    this.stage.redraw();
  }

  /** Withdraws the question if its move was undone, or its player no longer does sums here. */
  check() {
    if (this.question && !this.#stands(this.question)) this.#done();
  }

  /** For each player in this game: the sums that were right first time, and all that were asked. */
  get tally() {
    return this.#marks.tally;
  }

  /** `latest` says whether each of the last few questions is solved, so none counts twice. */
  get #marks() {
    const { code, game_number: game } = this.stage.view;
    const { sums } = knownTable(code);
    return sums?.game === game ? sums : { game, tally: {}, latest: {} };
  }

  /** @param {Question} question */
  #stands({ seat }) {
    const { client, view } = this.stage;
    const { seats, edition, ended, game_number } = client.view;
    // A sum, and the win that it may bring, outlasts another device's "Play again".
    const isRewritten = game_number === view.game_number && (edition !== view.edition || ended);
    const isHeld = seats.some(
      ({ id, device, sums }) => id === view.seats[seat].id && device === client.device && sums,
    );
    return !isRewritten && isHeld && this.isOnFor(seat);
  }

  /** @type {(question: Question, isRight: boolean) => void} */
  #mark(question, isRight) {
    const { view } = this.stage;
    const [{ game, tally, latest }, key] = [this.#marks, keyOf(view, question)];
    const { id } = view.seats[question.seat];
    const [right, asked] = tally[id] ?? [0, 0];
    if (!(key in latest)) tally[id] = [right + Number(isRight), asked + 1];
    const kept = Object.entries({ ...latest, [key]: isRight }).slice(-MARKS_KEPT);
    saveTable(view.code, { sums: { game, tally, latest: Object.fromEntries(kept) } });
  }
}

/**
 * If the page was closed during a sum, the view from before it, so that the sum is asked again.
 * @param {View} latest
 */
export function viewBeforeSum(latest) {
  const held = load(HELD, /** @type {View | null} */ (null));
  if (held?.code !== latest.code) return null;
  save(HELD, null);
  const isRecent = held.edition === latest.edition && held.moves < latest.moves;
  return isRecent && latest.events[0].position <= held.moves + 1 ? held : null;
}

/** @type {(view: View, question: Question) => string} */
const keyOf = ({ edition }, { position, seat, part = 0 }) =>
  `${edition} ${position} ${seat} ${part}`;

/** @param {string} text */
function tell(text) {
  announce(text);
  speak(text);
}
