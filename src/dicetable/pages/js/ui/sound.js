// A few made-up tones and a buzz. Both are off until a player asks for them.

import { load, save } from "../platform/storage.js";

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
  right: [
    [784, 0, 0.1],
    [1175, 0.09, 0.22],
  ],
  lastCard: [
    [392, 0.3, 0.12],
    [392, 0.45, 0.12],
    [587, 0.6, 0.45],
  ],
  win: [0, 1, 2, 3, 2, 3, 4, 5].map((step, beat) => chordNote(step, beat, beat === 7)),
};

/**
 * A note of the chord of C, so many steps up it.
 * @param {number} step
 * @param {number} beat
 * @param {boolean} isLast
 */
function chordNote(step, beat, isLast) {
  const hertz = [392, 523, 659][step % 3] * 2 ** Math.floor(step / 3);
  return [hertz, 0.4 + beat * 0.12, isLast ? 0.7 : 0.16];
}

/** @type {AudioContext | undefined} */
let audio;

/** The speaker button: it covers the voice too, and is on for whoever has asked for that. */
export const isSpeakerOn = () => load("sound", load("speech", false));

/** @param {boolean} isOn */
export function setSpeaker(isOn) {
  save("sound", isOn);
  dropAudio();
}

function dropAudio() {
  audio?.close().catch(() => {});
  audio = undefined;
}

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  return audio;
}

/** @param {"throw" | "turn" | "right" | "lastCard" | "win"} cue */
export function signal(cue) {
  if (cue === "turn" && load("vibration", false)) navigator.vibrate?.([90, 60, 90]);
  play(TUNES[cue]);
}

/** @param {number} stars From 1 to 5. Each adds two notes. */
export function fanfare(stars) {
  const last = 2 * stars;
  play(Array.from({ length: last + 1 }, (_, n) => chordNote(Math.ceil(n * 0.7), n, n === last)));
}

/** @param {number[][]} tune */
function play(tune) {
  if (!isSpeakerOn()) return;
  const audio = wakeAudio();
  for (const [hertz, start, seconds] of tune) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

// Phones let sound start only from a tap. After a call or a locked screen, only a new context plays.
let hasBeenAway = false;
document.addEventListener("visibilitychange", () => (hasBeenAway = true));
addEventListener(
  "click",
  () => {
    if (hasBeenAway || audio?.state !== "running") dropAudio();
    hasBeenAway = false;
    if (isSpeakerOn()) wakeAudio();
  },
  { capture: true },
);
