// Tapping in real dice: a turn's last eight, just its points, or one throw at a time.

import { messages } from "../../i18n/messages.js";
import { load, save } from "../../platform/storage.js";
import { isRefusal } from "../../transport/refusal.js";
import { eraser, keypad, mainButton, segments } from "../../ui/controls.js";
import { toast } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { scoreLine } from "./score-line.js";
import { dieButton, LETTERS, plainDie, tray } from "./tray.js";

const MOST_DIGITS = 3;
const MODES = /** @type {const} */ (["final", "points", "roll"]);

export class Entry {
  /** In the order that they were tapped. @type {number[]} */
  #dice = [];
  /** Of the points. @type {number[]} */
  #digits = [];
  /** The die that was tapped, to be swapped with the next. @type {number | null} */
  #swapping = null;
  /** @type {Score | null} */
  #score = null;
  /** The values that `#score` is of; it lags behind on a slow network. @type {number[]} */
  #scored = [];
  #wanted;
  isAsking = false;

  /**
   * @param {{view(): LumpsView, preview(move: string): Promise<Score>, redraw(): void, hidesPoints?(): boolean}} table
   * @param {string[]} [modes] The only ways to offer; otherwise whichever are legal.
   */
  constructor(table, modes) {
    this.table = table;
    this.modes = modes;
    this.#wanted = load("entry", "final");
  }

  get isEmpty() {
    return this.#values.length === 0;
  }

  get #mode() {
    const modes = this.modes ?? this.table.view().legal;
    if (this.isAsking) return "roll";
    return modes.includes(this.#wanted) ? this.#wanted : modes[0];
  }

  get #values() {
    return this.#mode === "points" ? this.#digits : this.#dice;
  }

  /** Each value on the first die that can show it, so that none is lost by a change of mode. */
  get #laidOut() {
    const slots = this.#slots;
    /** @type {(number | null)[]} */
    const shown = slots.map(() => null);
    for (const value of this.#dice) {
      shown[slots.findIndex((faces, at) => shown[at] === null && (!faces || value <= faces))] =
        value;
    }
    return shown;
  }

  /** The dice to fill in, by their number of faces; 0 where any die will do. */
  get #slots() {
    const { faces, free } = this.table.view().board;
    return this.#mode === "final"
      ? faces.map(() => 0)
      : free.map((letter) => faces[LETTERS.indexOf(letter)]);
  }

  clear() {
    [this.#dice, this.#digits, this.#swapping] = [[], [], null];
    [this.#score, this.isAsking] = [null, false];
  }

  /** A hint needs to know which die shows what, so take this turn throw by throw. */
  askAboutThrow() {
    this.isAsking = true;
    this.table.redraw();
  }

  /** What has been tapped in so far. */
  draw() {
    const values = this.#values;
    if (this.#mode === "points")
      return h("p.typed-points", { role: "status" }, values.length ? Number(values.join("")) : "–");
    const letters = this.#mode === "final" ? LETTERS : this.table.view().board.free;
    const shown = this.#laidOut;
    const maySwap = this.isAsking && !shown.includes(null);
    const dice = this.#slots.map((faces, at) => ({ letter: letters[at], faces, value: shown[at] }));
    const draw = (/** @type {import("./tray.js").Die} */ one) => {
      const place = dice.indexOf(one);
      const drawn = maySwap ? this.#swappable(one, place) : plainDie(one);
      drawn.classList.toggle("next", place === shown.indexOf(null));
      return drawn;
    };
    const score = this.#score ?? { points: 0, parts: [] };
    return [
      tray("entering", dice, { draw }),
      maySwap && h("p.prompt", null, messages.lumps.entry.swap),
      this.#mode === "final" &&
        scoreLine(this.table.hidesPoints?.() ? null : messages.lumps.soFar, score),
    ];
  }

  /**
   * @param {import("./tray.js").Die} one
   * @param {number} place
   */
  #swappable(one, place) {
    const onclick = () => {
      const other = this.#swapping;
      const values = this.#laidOut.map(Number);
      this.#swapping = other === null ? place : null;
      if (other !== null) [values[place], values[other]] = [values[other], values[place]];
      if (values.every((value, at) => value <= this.#slots[at])) void this.#set(values);
      else {
        toast(messages.lumps.entry.cannotSwap, "alert");
        this.table.redraw();
      }
    };
    return dieButton(one, place === this.#swapping, { onclick });
  }

  /**
   * @param {string[]} modes
   * @param {(move: string) => void} submit
   * @param {boolean} isBusy
   * @param {Child} [beside] Another button for the last row.
   */
  controls(modes, submit, isBusy, beside) {
    const { entry } = messages.lumps;
    const [mode, values] = [this.#mode, this.#values];
    const isPoints = mode === "points";
    const isFull = values.length >= (isPoints ? MOST_DIGITS : this.#slots.length);
    const shown = this.#laidOut;
    const highest = (mode === "roll" && this.#slots[shown.indexOf(null)]) || Infinity;
    const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, isPoints ? 0 : 10].map((value) => ({
      label: value,
      shortcut: String(value % 10),
      disabled: isFull || value > highest,
      press: () => this.#set([...this.#values, value]),
    }));
    const offered = MODES.filter((one) => modes.includes(one));
    /** @type {[string, Child][]} */
    const choices = offered.map((one) => [one, entry.modes[one]]);
    const isReady = isPoints ? !this.isEmpty : isFull;
    const move = `${mode} ${isPoints ? values.join("") : shown.join(" ")}`;
    return [
      choices.length > 1 && segments(entry.how, choices, mode, (other) => this.#switchTo(other)),
      keypad(entry.keypad, keys, 5),
      h(
        "div.row",
        null,
        eraser(values, (fewer) => this.#set(fewer)),
        beside,
        mainButton(this.#label(isReady), () => submit(move), !isReady || isBusy),
      ),
    ];
  }

  /** @param {boolean} isReady */
  #label(isReady) {
    const { entry } = messages.lumps;
    const count = this.#values.length;
    if (this.#mode === "points")
      return isReady ? entry.score({ points: Number(this.#values.join("")) }) : entry.typePoints;
    if (this.isAsking && isReady) return entry.askAboutIt;
    if (this.#mode === "roll")
      return isReady
        ? entry.confirmThrow
        : entry.nextDie({ faces: this.#slots[this.#laidOut.indexOf(null)] });
    if (isReady)
      return this.#score && this.#scored === this.#values && !this.table.hidesPoints?.()
        ? entry.score(this.#score)
        : entry.scoreThese;
    return count ? entry.more({ dice: this.#slots.length - count }) : entry.all;
  }

  /** @param {string} mode */
  #switchTo(mode) {
    this.#wanted = mode;
    if (!this.modes) save("entry", mode);
    [this.isAsking, this.#swapping] = [false, null];
    void this.#set(this.#values);
  }

  /** @param {number[]} values */
  async #set(values) {
    if (this.#mode === "points") this.#digits = values;
    else this.#dice = values;
    this.table.redraw();
    if (this.#mode !== "final") return;
    try {
      const score = await this.table.preview(`final ${values.join(" ")}`);
      if (values === this.#values) [this.#score, this.#scored] = [score, values];
    } catch (error) {
      if (values !== this.#values) return;
      this.#score = null;
      if (isRefusal(error, "illegal_move")) {
        toast(error.message, "alert");
        void this.#set(values.slice(0, -1));
      }
    }
    this.table.redraw();
  }
}
