// Which positions a person is set next, and how they did with the earlier ones.

import { today } from "../i18n/dates.js";
import { load, save } from "../platform/storage.js";
import { request } from "../transport/transport.js";
import { recordUpTo } from "./assessments.js";

const AT_A_TIME = 5;

/** @typedef {{key: string, isOwn: boolean, saved: {game: string, moves: string[]}}} Position */

export class PracticeDeck {
  /** @param {string} who */
  constructor(who) {
    this.name = `practice:${who}`;
  }

  /** By a position's key: true once it is found, or else the day on which it was missed. */
  get #answers() {
    return load(this.name, /** @type {Record<string, true | string>} */ ({}));
  }

  /**
   * Those missed on an earlier day, then their own mistakes, then puzzles.
   * @param {Api.OwnMistake[]} mistakes
   * @param {AbortSignal} signal
   * @returns {Promise<Position[]>}
   */
  async deal(mistakes, signal) {
    const answers = this.#answers;
    const numbers = [...Array(Object.keys(answers).length + AT_A_TIME).keys()];
    /** @type {{key: string, mistake?: Api.OwnMistake, number?: number}[]} */
    const all = [
      ...mistakes.map((mistake) => ({ key: `${mistake.id} ${mistake.position}`, mistake })),
      ...numbers.map((number) => ({ key: `puzzle ${number}`, number })),
    ];
    const missed = all.filter(({ key }) => answers[key] !== true && answers[key] < today());
    const due = [...missed, ...all.filter(({ key }) => !answers[key])].slice(0, AT_A_TIME);
    const puzzles = due.flatMap(({ number }) => number ?? []);
    const { records } = await request("puzzles", { numbers: puzzles }, signal);
    return Promise.all(
      due.map(async ({ key, mistake, number = 0 }) => ({
        key,
        isOwn: Boolean(mistake),
        saved: mistake ? (await recordUpTo(mistake)).saved : records[puzzles.indexOf(number)],
      })),
    );
  }

  /** @type {(position: Position, isRight: boolean) => void} */
  note({ key }, isRight) {
    save(this.name, { ...this.#answers, [key]: isRight || today() });
  }
}
