// The served edition: each address is a page of its own, so an upgrade never mixes two versions.

import { showScreen, startApp } from "./app.js";
import { http } from "./transport/http.js";
import { backedUp, keepTablesBackedUp } from "./transport/table-backup.js";

async function main() {
  const starting = startApp({
    hasServer: true,
    href: (address) => `./${address}`,
    addressOf: ({ pathname, search }) =>
      pathname.slice(new URL(document.baseURI).pathname.length) + search,
    beforeLeaving: backedUp,
    transport: http,
  });
  await Promise.all([starting, keepTablesBackedUp()]);
  showScreen();
}

if (!document.documentElement.hasAttribute("data-cannot-start")) void main();
