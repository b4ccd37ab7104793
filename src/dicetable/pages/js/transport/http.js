// The transport to a server: each operation is one of its routes.

import { ROUTES } from "../generated/routes.js";
import { pause } from "../platform/pause.js";
import { isBlocked } from "../platform/storage.js";
import { withPolling } from "./polling.js";
import { isRefusal, isTransient, Refusal } from "./refusal.js";
import { stayConnected } from "./socket.js";
import { newRequestKey } from "./transport.js";

const PATIENCE_MS = 8000;
/** Longer timeouts, for operations that compute or download a lot. @type {Partial<Record<Operation, number>>} */
const MORE_PATIENCE_MS = {
  collect_games: 60_000,
  daily_par: 30_000,
  events: 30_000,
  fair_start: 120_000,
  hint: 30_000,
  import_record: 60_000,
  outlook: 30_000,
  record: 60_000,
  read_house: 300_000,
  read_records: 60_000,
  record_book: 60_000,
  record_events: 30_000,
  record_hint: 30_000,
  record_review: 120_000,
  review: 120_000,
};
const RETRY_MS = [300, 1000, 2000];
const LAST_RETRY_WITHIN_MS = 15_000;
// These would add a second table or seat if a player, given no answer, asked for the same again.
const ADDING = ["open_table", "open_daily", "import_record", "join", "add_player"];
const GIVING_A_TOKEN = [
  "open_table",
  "open_daily",
  "import_record",
  "join",
  "join_next_game",
  "claim",
];

/** The request keys of unanswered ADDING requests, by what was asked. @type {Map<string, string>} */
const unanswered = new Map();

/** @type {(operation: Operation) => string[]} */
const routeOf = (operation) => Reflect.get(ROUTES, operation);

/** @type {Transport} */
export const http = {
  request,
  watch: withPolling(stayConnected, (args) => exchange("view", args)),
};

/**
 * @param {Operation} operation
 * @param {RequestArguments} args
 * @returns {{method: string, address: string, body?: Blob | string}}
 */
export function toHttp(operation, { token: _, request_key: __, record, ...rest }) {
  const [method, template] = routeOf(operation);
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = rest[name];
    delete rest[name];
    return encodeURIComponent(String(value));
  });
  const address = `api/${path}`;
  if (method === "POST" || method === "PUT")
    return { method, address, body: record ?? JSON.stringify(rest) };
  const query = String(new URLSearchParams(/** @type {Record<string, string>} */ (rest)));
  return { method, address: query ? `${address}?${query}` : address };
}

/**
 * Asks again where no answer came. The key keeps a change from being made twice.
 * @type {Transport["request"]}
 */
async function request(operation, args) {
  if (GIVING_A_TOKEN.includes(operation) && isBlocked()) throw Refusal.of("no_storage");
  if (routeOf(operation)[0] === "GET") return retrying(operation, args);
  const same = JSON.stringify([operation, args, args.record?.size]);
  const request_key = unanswered.get(same) ?? newRequestKey();
  unanswered.delete(same);
  return retrying(operation, { request_key, ...args }).catch((error) => {
    if (ADDING.includes(operation) && isTransient(error)) unanswered.set(same, request_key);
    throw error;
  });
}

/** @type {Transport["request"]} */
async function retrying(operation, args) {
  const [began, waits] = [Date.now(), [...RETRY_MS]];
  for (;;) {
    try {
      return await exchange(operation, args);
    } catch (error) {
      if (operation === "delete" && isRefusal(error, "no_such_table")) return null;
      const mayRetry = waits.length > 0 && Date.now() - began < LAST_RETRY_WITHIN_MS;
      if (!mayRetry || !isRefusal(error, "unreachable")) throw error;
      await pause(Number(waits.shift()));
    }
  }
}

/** @type {Transport["request"]} */
async function exchange(operation, args) {
  const { method, address, body } = toHttp(operation, args);
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), MORE_PATIENCE_MS[operation] ?? PATIENCE_MS);
  let reply, parsed;
  try {
    reply = await fetch(address, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(args.token && { Authorization: `Bearer ${args.token}` }),
        ...(args.request_key && { "Idempotency-Key": args.request_key }),
      },
      body,
      signal: waiting.signal,
      // The backup of tables must arrive though the page is left.
      keepalive: method === "PUT",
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
