// Short animations. With reduced motion there are none, and nothing waits for them.

import { h } from "./dom.js";

const GLIDE_MS = 340;
const TUMBLE_MS = 520;
const FLICK_PIXELS = 20;
const SETTLE = "cubic-bezier(.2, .8, .3, 1)";

export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
}

/**
 * Draw, and let each element with `data-piece` glide from where that piece was before.
 * `data-glide` sets how many milliseconds it takes.
 * @param {Element} root
 * @param {() => void} draw
 */
export function gliding(root, draw) {
  if (isStill()) return draw();
  const before = places(root);
  draw();
  for (const [piece, { element, box, container }] of places(root)) {
    const old = before.get(piece);
    if (!old || !box.width || !old.box.width) continue;
    const [dx, dy] = [old.box.x - box.x, old.box.y - box.y];
    // A list that has merely scrolled carries its pieces along.
    const hasMoved =
      old.element !== element || Math.abs(old.box.x - old.container.x - box.x + container.x) > 1;
    if (!hasMoved || Math.hypot(dx, dy) < 2) continue;
    const from = `translate(${dx}px, ${dy}px) scale(${old.box.width / box.width})`;
    element.animate(
      { transform: [from, "none"], transformOrigin: ["0 0", "0 0"], zIndex: [5, 5] },
      { duration: Number(element.getAttribute("data-glide") ?? GLIDE_MS), easing: SETTLE },
    );
  }
}

/** Where the next dice come from, as a step in each direction: the bottom, unless they are flicked. */
let thrownFrom = [0, 1];

/**
 * Makes an element throw the dice when it is tapped or flicked. The main button does the same, so a
 * keyboard needs nothing here.
 * @param {() => unknown} throwDice
 */
export function onTapOrFlick(throwDice) {
  const onpointerdown = (/** @type {PointerEvent} */ down) => {
    if (down.button || !down.isPrimary) return;
    const touch = new AbortController();
    const { signal } = touch;
    addEventListener("pointercancel", () => touch.abort(), { signal });
    const onUp = (/** @type {PointerEvent} */ up) => {
      touch.abort();
      const [dx, dy] = [down.clientX - up.clientX, down.clientY - up.clientY];
      const length = Math.hypot(dx, dy);
      if (length > FLICK_PIXELS) thrownFrom = [dx / length, dy / length];
      throwDice();
    };
    addEventListener("pointerup", onUp, { signal });
  };
  return { onpointerdown };
}

/**
 * They fly in spinning, bounce twice and rock to rest.
 * @param {Iterable<Element>} dice
 * @param {number} [duration]
 */
export function tumble(dice, duration = TUMBLE_MS) {
  const [x, y] = thrownFrom;
  thrownFrom = [0, 1];
  if (isStill()) return;
  [...dice].forEach((die, index) => {
    const way = index % 2 ? 1 : -1;
    const spin = way * (420 + 140 * Math.random());
    /** @type {(far: number, turned: number, size: number, more?: Keyframe) => Keyframe} */
    const at = (far, turned, size, more) => ({
      transform: `translate(${far * (x * 170 + way * 45)}%, ${far * y * 170}%) rotate(${turned}deg) scale(${size})`,
      opacity: 1,
      ...more,
    });
    const frames = [
      at(1, spin, 1.35, { opacity: 0, easing: "ease-in" }),
      at(0.4, spin * 0.5, 0.88, { offset: 0.3, easing: "ease-out" }),
      at(0.12, spin * 0.22, 1.16, { offset: 0.5, easing: "ease-in" }),
      at(-0.05, way * 12, 0.95, { offset: 0.7, easing: "ease-out" }),
      at(-0.03, way * -9, 1.04, { offset: 0.85 }),
      at(0, 0, 1),
    ];
    die.animate(frames, { duration, delay: index * 18, fill: "backwards" });
  });
}

/** @param {number} pieces They burst from the middle of the felt, and fall out of the window. */
export function confetti(pieces) {
  const felt = document.querySelector(".felt")?.getBoundingClientRect();
  if (isStill() || !felt) return;
  const [left, top] = [felt.x + felt.width / 2, felt.y + felt.height / 2];
  const reach = Math.min(0.25 + pieces / 150, 0.8);
  for (let number = 0; number < pieces; number++) {
    const style = { left: `${left}px`, top: `${top}px`, background: `var(--seat-${number % 8})` };
    const piece = document.body.appendChild(h("i.confetti", { style }));
    const [angle, power] = [Math.random() * 2 * Math.PI, reach * (0.3 + Math.random())];
    const [x, y] = [Math.cos(angle) * felt.width * power, Math.sin(angle) * felt.height * power];
    /** @type {(out: number, fall: number) => string} */
    const at = (out, fall) =>
      `translate(${x * out}px, ${y * out + fall * felt.height}px) rotate3d(1, 1, 1, ${((out + fall * 3) * number * 37) % 900}deg)`;
    const frames = [
      { transform: at(0, 0), opacity: 0, easing: "cubic-bezier(.1, .9, .3, 1)" },
      { transform: at(0.7, -0.15), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: at(0.9, 0.5), opacity: 0 },
    ];
    const duration = (1300 + pieces * 14) * (0.7 + 0.6 * Math.random());
    const flight = piece.animate(frames, { duration, delay: TUMBLE_MS, fill: "both" });
    flight.onfinish = () => piece.remove();
  }
}

/** @param {Element | null} element */
export function pop(element) {
  if (isStill()) return;
  element?.animate(
    { transform: ["scale(.6)", "scale(1.15)", "none"], opacity: [0, 1, 1] },
    { duration: 380, delay: 200, easing: "ease-out", fill: "backwards" },
  );
}

/** @param {Element} root */
function places(root) {
  return new Map(
    [...root.querySelectorAll("[data-piece]")].map((element) => {
      const container = (element.parentElement ?? root).getBoundingClientRect();
      const place = { element, box: element.getBoundingClientRect(), container };
      return [element.getAttribute("data-piece"), place];
    }),
  );
}
