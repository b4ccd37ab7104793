// Auto: this device throws whenever it may. A choice, or a sum, waits for its player.

import { button } from "../../lib/controls.js";
import { pause } from "../../lib/motion.js";
import { recall, remember } from "../../lib/storage.js";
import { gameOf } from "../../table/moment.js";
import { words } from "../../words.js";

const RETHROW_AFTER_MS = 3000;

/**
 * @param {Stage<CardsView>} stage
 * @param {() => number} delay How many milliseconds to leave the last throw on view.
 */
export function createAutoThrow(stage, delay) {
  let thrownAt = -1;
  let timer = 0;
  // It lasts for one game, so that everyone sees their hand before the next begins.
  const isOn = () => recall("auto-throw", "") === gameOf(stage.view);

  function drawSwitch() {
    const flip = () => {
      remember("auto-throw", isOn() ? null : gameOf(stage.view));
      thrownAt = -1;
      schedule();
      stage.redraw();
    };
    return (
      stage.view.dice === "virtual" &&
      stage.mine.length > 0 &&
      button(words.cards.autoThrow, flip, {
        icon: isOn() ? "pause" : "play",
        look: "snug.stacked",
        key: "auto",
        shortcut: "A",
        spoken: words.cards.autoThrowSpoken,
        isOn: isOn(),
      })
    );
  }

  /** Once for each version; and again, after a while, if that throw did not get through. */
  function schedule() {
    const { view } = stage;
    const isDue = () => isOn() && stage.mayMove && !stage.busy && stage.view.legal.includes("roll");
    if (view.dice !== "virtual" || !isDue() || thrownAt === view.version) return;
    thrownAt = view.version;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      if (isDue()) {
        if (await stage.move("roll")) return;
        await pause(RETHROW_AFTER_MS);
      }
      thrownAt = -1;
      schedule();
    }, delay());
  }

  return { drawSwitch, schedule };
}
