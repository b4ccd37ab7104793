// A few made-up tones and a buzz. Both are off until a player asks for them.

import { recall } from "./storage.js";

/** Notes as [hertz, start, seconds]. @type {Record<string, number[][]>} */
const TUNES = {
  throw: [
    [310, 0, 0.04],
    [240, 0.07, 0.04],
    [350, 0.12, 0.03],
    [270, 0.2, 0.04],
  ],
  turn: [
    [660, 0.3, 0.15],
    [880, 0.45, 0.3],
  ],
  win: [
    [523, 0.3, 0.15],
    [659, 0.45, 0.15],
    [784, 0.6, 0.15],
    [1047, 0.75, 0.5],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {"throw" | "turn" | "win"} cue */
export function signal(cue) {
  if (cue === "turn" && recall("vibration", false)) navigator.vibrate?.([90, 60, 90]);
  if (!recall("sound", false)) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [hertz, start, seconds] of TUNES[cue]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

// Phones let sound start only from a tap.
addEventListener("click", () => {
  if (recall("sound", false)) void (audio ??= new AudioContext()).resume();
});
