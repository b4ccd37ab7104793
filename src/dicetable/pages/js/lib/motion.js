// Short animations. With reduced motion there are none, and nothing waits for them.

const GLIDE_MS = 340;
const SETTLE = "cubic-bezier(.2, .8, .3, 1)";

export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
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

/** @param {Iterable<Element>} dice */
export function tumble(dice) {
  if (isStill()) return;
  [...dice].forEach((die, index) => {
    const way = index % 2 ? 1 : -1;
    die.animate(
      [
        { transform: `translate(${way * 30}%, 70%) rotate(${way * 260}deg) scale(.5)`, opacity: 0 },
        {
          transform: `translate(0, -14%) rotate(${way * 30}deg) scale(1.08)`,
          opacity: 1,
          offset: 0.6,
        },
        { transform: "none" },
      ],
      { duration: 380, delay: index * 18, easing: "ease-out", fill: "backwards" },
    );
  });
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
