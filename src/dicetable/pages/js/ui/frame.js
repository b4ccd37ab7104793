// The top bar, the tab's title, and the pages that show only a notice.

import { messages } from "../i18n/messages.js";
import { button } from "./controls.js";
import { h, render } from "./dom.js";

/**
 * @param {string} title
 * @param {{back?: string, backTo?: string, under?: Child, tools?: Child}} [parts] Without `back`, it leads home.
 */
export function topBar(title, { back, backTo = messages.backToTable, under, tools } = {}) {
  const leave = back
    ? button(backTo, back, { icon: "back", iconOnly: true, look: "quiet" })
    : button(messages.home.link, "", { icon: "home", iconOnly: true, look: "quiet" });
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
  document.title = [...parts, messages.product].filter(Boolean).join(" · ");
}

/**
 * A page that says one thing, and leads home.
 * @param {Place} place
 * @param {{title: string, text: string}} notice
 * @param {Child} [more]
 */
export function showNotice({ root }, { title, text }, more) {
  const home = button(messages.home.link, "", { look: "main" });
  setTitle(title);
  render(
    root,
    h("main.notice-page", null, h("h1", null, title), h("p", { role: "alert" }, text), home, more),
  );
}

/**
 * @param {Place} place
 * @param {unknown} error
 */
export function showFailure(place, error) {
  if (place.signal.aborted) return;
  const isExpected = error instanceof Error && "code" in error;
  if (!isExpected) console.error(error);
  const again = button(messages.tryAgain, () => location.reload(), { look: "quiet" });
  showNotice(
    place,
    { title: messages.sorry, text: isExpected ? error.message : messages.failed },
    again,
  );
}
