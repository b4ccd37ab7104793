// The order of the pages' folders. A module imports only from its own folder and from the rows
// below it, so two folders in one row do not know each other. Imports of types count too.

const ROOT = "src/dicetable/pages/js/";
const LAYERS = [
  ["main.js", "site/", "browser-check.js"],
  ["app.js"],
  ["screens/", "migrations.js"],
  ["home/"],
  ["table/panels/", "table/play/"],
  ["table/lobby/"],
  ["table/stage/"],
  ["table/client/"],
  ["daily/", "replay/", "links/"],
  ["book/"],
  ["games/", "coach/"],
  ["kit/"],
  ["ui/"],
  ["transport/"],
  ["i18n/"],
  ["platform/"],
  ["generated/"],
];

/** @param {string[]} parts */
const within = (parts) => `^${ROOT}(${parts.join("|")})`;

export default {
  // Whatever is not allowed is an error, so a new folder must be given a row.
  allowed: LAYERS.flatMap((row, depth) =>
    row.map((part) => ({
      from: { path: within([part]) },
      to: { path: within([part, ...LAYERS.slice(depth + 1).flat()]) },
    })),
  ),
  allowedSeverity: "error",
  forbidden: [{ name: "no-circles", severity: "error", from: {}, to: { circular: true } }],
  options: {
    detectJSDocImports: true,
    // This file declares global types, and no module imports it.
    exclude: `^${ROOT}types.d.ts$`,
  },
};
