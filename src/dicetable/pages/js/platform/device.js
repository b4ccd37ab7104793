// What kind of browser this is, where no feature tells. `browser-check.js` reads its name.

import { loadForTab, saveForTab } from "./storage.js";

/** An iPhone or an iPad, on which every browser is the system's Safari inside. */
export const isIos = () => document.documentElement.hasAttribute("data-ios");

/** Safari, and every browser on an iPhone. */
export const isApples = () => isIos() || navigator.vendor.startsWith("Apple");

export const isAndroid = () => /Android/.test(navigator.userAgent);

/** The browser inside a chat app or the like. */
export const isInApp = () => document.documentElement.hasAttribute("data-in-app");

/** Opened from the home screen. On iOS, only `standalone` can be trusted to say so. */
export const isInstalled = () =>
  Boolean(Reflect.get(navigator, "standalone")) || matchMedia("(display-mode: standalone)").matches;

/** The reason and the params of a refusal for a browser that cannot run the pages. @returns {[string, {version?: string}]} */
export function whyUnsupported() {
  const script = /** @type {HTMLElement} */ (document.querySelector("script[data-needs]"));
  return [String(document.documentElement.dataset.cure), { version: script.dataset.ios }];
}

let hasBeenHidden = false;
globalThis.document?.addEventListener("visibilitychange", () => (hasBeenHidden = true));

/** The last cure for what iOS broke in the background. A fresh page has not been there, so it cannot loop. */
export function reloadIfBackgrounded() {
  if (!hasBeenHidden) return;
  saveForTab("interrupted", true);
  location.reload();
}

/** True once, after such a reload. */
export function wasInterrupted() {
  const was = Boolean(loadForTab("interrupted"));
  saveForTab("interrupted", null);
  return was;
}
