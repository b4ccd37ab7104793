import { locale } from "./formats.js";

export const DAY_MS = 86_400_000;

/** By this device's own clock, as `2026-12-25`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Date | string} day The year is left out if it is this one.
 * @param {"short" | "long"} [month] Long in a sentence, as a short one may end in a full stop.
 */
export function shownDate(day, month = "short") {
  const date = typeof day === "string" ? new Date(`${day}T00:00`) : day;
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month, year });
}
