// The served edition: each address is a page of its own, so an upgrade never mixes two versions.

import { showScreen, startApp } from "./app.js";
import { http } from "./transport/http.js";

startApp({ hasServer: true, href: (address) => `./${address}`, transport: http });
showScreen(location.pathname.slice(new URL(document.baseURI).pathname.length) + location.search);
