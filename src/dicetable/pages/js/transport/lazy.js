// Modules that are fetched only when a player first needs them.

import { Refusal } from "./refusal.js";
import { request } from "./transport.js";

/**
 * @template T
 * @param {Promise<T>} importing
 * @returns {Promise<T>}
 */
export async function lazily(importing) {
  try {
    return await importing;
  } catch {
    // Chromium never asks again for a module that it failed to fetch, until it is reloaded.
    await request("health");
    location.reload();
    throw Refusal.of("unreachable");
  }
}
