// What every page has around it.

import { words } from "../words.js";
import { button } from "./controls.js";
import { h, render } from "./dom.js";

/**
 * @param {string} title
 * @param {{back?: string, under?: Child, tools?: Child}} [parts] Without `back`, it leads home.
 */
export function topBar(title, { back, under, tools } = {}) {
  const leave = back
    ? button(words.backToTable, back, { icon: "back", iconOnly: true, look: "quiet" })
    : button(words.home.link, "", { icon: "home", iconOnly: true, look: "quiet" });
  const heading = h("div.heading", null, h("h1", null, title), under && h("p", null, under));
  return h("header.top-bar", null, leave, heading, tools);
}

/**
 * @param {Place} place
 * @param {string} why
 */
export function showWaiting({ root }, why) {
  render(root, h("main.notice-page", null, h("h1", { role: "status" }, why)));
}

/** @param {...string} parts */
export function setTitle(...parts) {
  document.title = [...parts, words.product].filter(Boolean).join(" · ");
}

/**
 * @param {Place} place
 * @param {unknown} error
 */
export function showFailure({ root, signal }, error) {
  if (signal.aborted) return;
  const isExpected = error instanceof Error && "code" in error;
  if (!isExpected) console.error(error);
  const message = isExpected ? error.message : words.failed;
  setTitle(words.sorry);
  render(
    root,
    h(
      "main.notice-page",
      null,
      h("h1", null, words.sorry),
      h("p", null, message),
      button(words.home.link, "", { look: "main" }),
      button(words.tryAgain, () => location.reload(), { look: "quiet" }),
    ),
  );
}
