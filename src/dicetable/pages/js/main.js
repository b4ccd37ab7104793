// The served edition: each address is a page of its own, so an upgrade never mixes two versions.

import { showScreen, startApp } from "./app.js";
import { http } from "./transport/http.js";
import { keepTablesBackedUp } from "./transport/table-backup.js";

async function main() {
  const starting = startApp({
    hasServer: true,
    href: (address) => `./${address}`,
    transport: http,
  });
  await Promise.all([starting, keepTablesBackedUp()]);
  showScreen(location.pathname.slice(new URL(document.baseURI).pathname.length) + location.search);
}

if (!document.documentElement.hasAttribute("data-cannot-start")) void main();
