// The transport to a server: each operation is one of its routes.

import { ROUTES } from "../generated/routes.js";
import { Refusal } from "./refusal.js";
import { stayConnected } from "./socket.js";

const PATIENCE_MS = 20_000;
const REVIEW_PATIENCE_MS = 120_000;

/** @type {Transport} */
export const http = { request, watch: stayConnected };

/**
 * @param {Operation} operation
 * @param {RequestArguments} args
 * @returns {{method: string, address: string, body?: Blob | string}}
 */
export function toHttp(operation, { token: _, record, ...rest }) {
  const [method, template] = ROUTES[operation];
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = rest[name];
    delete rest[name];
    return encodeURIComponent(String(value));
  });
  const address = `api/${path}`;
  if (method === "POST") return { method, address, body: record ?? JSON.stringify(rest) };
  const query = String(new URLSearchParams(/** @type {Record<string, string>} */ (rest)));
  return { method, address: query ? `${address}?${query}` : address };
}

/** @type {Transport["request"]} */
async function request(operation, args) {
  const { method, address, body } = toHttp(operation, args);
  const waiting = new AbortController();
  const patience = operation === "review" ? REVIEW_PATIENCE_MS : PATIENCE_MS;
  const timer = setTimeout(() => waiting.abort(), patience);
  let reply, parsed;
  try {
    reply = await fetch(address, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(args.token && { Authorization: `Bearer ${args.token}` }),
      },
      body,
      signal: waiting.signal,
    });
    const text = await reply.text();
    if (reply.ok && operation === "record") return text;
    parsed = reply.status === 204 ? null : JSON.parse(text);
  } catch {
    // A proxy's own refusal is not JSON.
    throw Refusal.of(reply?.status === 413 ? "file_too_large" : "unreachable");
  } finally {
    clearTimeout(timer);
  }
  if (!reply.ok) throw parsed?.error ? new Refusal(parsed) : Refusal.of("unreachable");
  return parsed;
}
