import { words } from "../words.js";

const PATIENCE_MS = 20_000;

export class Refusal extends Error {
  /** @param {{error: {code: string, message: string} & Record<string, any>, view?: View}} body */
  constructor(body) {
    super(words.refusals[body.error.code] ?? body.error.message);
    this.code = body.error.code;
    this.details = body.error;
    this.view = body.view;
  }
}

/**
 * @param {string} method
 * @param {string} path Relative to `api/`.
 * @param {{token?: string | null, body?: object, patience?: number}} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, { token, body, patience = PATIENCE_MS } = {}) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  let reply, parsed;
  try {
    reply = await fetch(`api/${path}`, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: waiting.signal,
    });
    parsed = reply.status === 204 ? null : await reply.json();
  } catch {
    // A proxy's own refusal is not JSON.
    const message = reply?.status === 413 ? words.tooLarge : words.unreachable;
    throw new Refusal({ error: { code: "unreachable", message } });
  } finally {
    clearTimeout(timer);
  }
  if (!reply.ok) throw new Refusal(parsed);
  return parsed;
}

/** @returns {Promise<Catalogue>} */
export function catalogue() {
  return call("GET", "games");
}

/** @param {string} typed A code in any case, with any spaces. */
export function cleanCode(typed) {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Refusal}
 */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}
