// "I do the sums": a move's result is hidden until its player has worked it out.
// Every screen at the table shows the question, and waits.

import { messages } from "../i18n/messages.js";
import { edition } from "../platform/edition.js";
import { pause } from "../platform/pause.js";
import { knownTable, saveTable } from "../platform/storage.js";
import { announce } from "../ui/dialogs.js";
import { signal } from "../ui/sound.js";
import { speak } from "../ui/speech.js";

const PRAISE_MS = 650;
// The answers appear where a finger has just been, and it may be tapping twice.
const SETTLE_MS = 500;
// A device that asks says so this often. The other screens go on without one that has gone quiet.
const [SIGN_EVERY_MS, FIRST_SIGN_MS, QUIET_MS] = [6000, 8000, 15_000];
const SETTLED = 0;
const MARKS_KEPT = 12;

/**
 * @template [T=any]
 * @typedef {object} Question
 * @property {number} seat
 * @property {number} position Of the move that it is about.
 * @property {number} [part] Which of that move's questions.
 * @property {number} right
 * @property {number[]} answers To choose from.
 * @property {() => string} prompt
 * @property {() => string} help The sum counted out, in words.
 * @property {T} about What the board needs to draw it.
 */

/** @typedef {Question & {key: string, isOwn: boolean, wrong: number[], isFound: boolean, isOpen: boolean}} Asked */

export class Sums {
  /** It is on show on every device, and `isOwn` on the one that answers. @type {Asked | null} */
  question = null;
  #done = () => {};
  #quiet = { signs: /** @type {number | undefined} */ (undefined), timer: 0 };
  /** The move whose question was skipped, or that nobody was there for, so that its other parts do not wait. */
  #abandoned = "";

  /** @param {TableStage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @param {number} seat */
  isOnFor(seat) {
    const { view, mine } = this.stage;
    return doesSums(view, view.seats[seat]) && (edition.hasServer || mine.includes(seat));
  }

  get isOn() {
    return this.stage.view.seats.some((_, seat) => this.isOnFor(seat));
  }

  /** Settles once the question is answered, skipped or withdrawn. @param {Question} question */
  async ask(question) {
    const { view, mine } = this.stage;
    const [key, isOwn] = [keyOf(view, question), mine.includes(question.seat)];
    /** @type {Asked} */
    const asked = { ...question, key, isOwn, wrong: [], isFound: false, isOpen: false };
    const isAbandoned = this.#abandoned === moveOf(key);
    if (!this.#stands(asked) || this.#marks.latest[key] || isAbandoned) return;
    this.question = asked;
    void pause(SETTLE_MS).then(() => (asked.isOpen = true));
    const answered = new Promise((done) => (this.#done = () => done(null)));
    const sign = () => isOwn && !document.hidden && this.#report(asked.seat, key, false);
    const signing = setInterval(sign, SIGN_EVERY_MS);
    sign();
    if (!isOwn) this.#waitFor(asked, FIRST_SIGN_MS);
    this.stage.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".question"))?.focus();
    tell(question.prompt());
    this.stage.client.signal.addEventListener("abort", () => clearInterval(signing));
    await answered;
    clearInterval(signing);
    clearTimeout(this.#quiet.timer);
    if (asked.isFound) await pause(PRAISE_MS);
    this.question = null;
  }

  /** @param {number} answer */
  answer(answer) {
    const { question } = this;
    if (!question?.isOpen || question.isFound) return;
    question.isFound = answer === question.right;
    this.#mark(question, question.isFound);
    if (question.isFound) {
      signal("right");
      tell(messages.sums.right);
      this.#report(question.seat, question.key, true);
      this.#done();
    } else {
      question.wrong.push(answer);
      tell(question.help());
    }
    this.stage.redraw();
  }

  /** Lets every screen go on, past all the questions about this move. */
  skip() {
    const { question } = this;
    if (!question) return;
    this.#report(question.seat, moveOf(question.key), true);
    this.#abandon(question);
  }

  /** @param {Asked} question */
  #abandon({ key }) {
    this.#abandoned = moveOf(key);
    this.#done();
  }

  /** Withdraws the question if it has been settled elsewhere, or its move was undone. */
  check() {
    const { question } = this;
    if (!question) return;
    if (!this.#stands(question)) this.#done();
    else if (!question.isOwn && this.stage.client.view.sums[question.key] !== this.#quiet.signs)
      this.#waitFor(question, QUIET_MS);
  }

  /** @type {(question: Asked, milliseconds: number) => void} */
  #waitFor(question, milliseconds) {
    clearTimeout(this.#quiet.timer);
    const signs = this.stage.client.view.sums[question.key];
    this.#quiet = { signs, timer: setTimeout(() => this.#abandon(question), milliseconds) };
  }

  /** If this is lost, the other screens only wait a little longer. @type {(seat: number, key: string, settled: boolean) => void} */
  #report(seat, key, settled) {
    const { client, view } = this.stage;
    const news = { player: view.seats[seat].id, question: key, settled };
    client.send("note_sum", news).catch(() => {});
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

  /** @param {Asked} question */
  #stands({ seat, key, isOwn }) {
    const { client, view } = this.stage;
    const latest = client.view;
    // A sum, and the win that it may bring, outlasts another device's "Play again".
    const isRewritten =
      latest.game_number === view.game_number && (latest.edition !== view.edition || latest.ended);
    const now = latest.seats.find(({ id }) => id === view.seats[seat].id);
    const isAsked = now && doesSums(latest, now) && isOwn === (now.device === client.device);
    const isSettled = [key, moveOf(key)].some((one) => latest.sums[one] === SETTLED);
    return isAsked && !isRewritten && !isSettled;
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
 * While a sum is open, a page that opens starts from the view before its move, and so asks it too.
 * @param {TableStage["client"]} client
 */
export async function viewBeforeSum(client) {
  const { sums, events, edition, ended, seats } = client.view;
  const [key, signs] = Object.entries(sums).at(-1) ?? ["", SETTLED];
  const move = events.find(({ position }) => key.startsWith(`${edition} ${position} `));
  if (!move || signs === SETTLED || ended) return null;
  // People move only once their screens have stopped waiting.
  if (events.some(({ position, seat }) => position > move.position && !seats[seat].bot))
    return null;
  return client.ask("earlier_view", { moves: move.position - 1 }).catch(() => null);
}

/** @type {(view: View, seat?: Seat) => boolean} */
const doesSums = ({ settings }, seat) => Boolean(seat && !seat.bot && (seat.sums || settings.sums));

/** @type {(view: View, question: Question) => string} */
const keyOf = (view, { position, seat, part = 0 }) => `${view.edition} ${position} ${seat} ${part}`;

/** A question's key without its part. @param {string} key */
const moveOf = (key) => key.split(" ", 3).join(" ");

/** @param {string} text */
function tell(text) {
  announce(text);
  speak(text);
}
