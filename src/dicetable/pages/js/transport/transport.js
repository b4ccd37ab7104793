// The pages' one way to the tables: a request, and a stream of views. HTTP is one way to carry them.

/** @type {Transport} */
let carrier;

/** @param {Transport} transport */
export function useTransport(transport) {
  carrier = transport;
}

/**
 * Ask for one operation of the table service. Rejects with a Refusal.
 * @template {Operation} O
 * @param {O} operation
 * @param {RequestArguments} [args]
 * @returns {Promise<Replies[O]>}
 */
export function request(operation, args = {}) {
  return carrier.request(operation, args);
}

/** @type {Transport["watch"]} */
export function watch(code, listener) {
  return carrier.watch(code, listener);
}
