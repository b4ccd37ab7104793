// IndexedDB, as promises.

/** @typedef {Record<string, IDBObjectStore>} Stores */
/** @typedef {(database: IDBDatabase, upgrade: IDBTransaction) => unknown} Migration */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const result = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/**
 * Gives a way to work on all of a database's stores. That settles once the transaction is on disk,
 * or has left no trace.
 * @param {string} name
 * @param {Migration[]} migrations
 * @returns {<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>) => Promise<T>}
 */
export function transactions(name, migrations) {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;

  async function open() {
    const opening = indexedDB.open(name, migrations.length);
    opening.onupgradeneeded = async ({ oldVersion }) => {
      const upgrade = /** @type {IDBTransaction} */ (opening.transaction);
      try {
        for (const migrate of migrations.slice(oldVersion)) await migrate(opening.result, upgrade);
      } catch {
        // The database stays as it was, and the opening fails.
        if (!upgrade.error) upgrade.abort();
      }
    };
    const database = await result(opening);
    database.onversionchange = database.onclose = () => {
      database.close();
      connection = null;
    };
    return database;
  }

  return async (mode, work) => {
    let transaction;
    try {
      const database = await (connection ??= open());
      transaction = database.transaction(Array.from(database.objectStoreNames), mode, {
        durability: "strict",
      });
    } catch (error) {
      // Phones drop the connection of a page in the background, so the next try makes a new one.
      connection = null;
      throw error;
    }
    const ended = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const stores = Array.from(transaction.objectStoreNames).map((one) => [
      one,
      transaction.objectStore(one),
    ]);
    const working = work(Object.fromEntries(stores)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, ended]))[0];
  };
}
