/** @param {string} typed A code in any case, with any spaces. */
export function cleanCode(typed) {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}
