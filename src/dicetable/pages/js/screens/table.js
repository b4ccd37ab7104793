// A table: for its players and watchers, or as a shared screen.

import { edition } from "../edition.js";
import { loadGame } from "../games/registry.js";
import { button } from "../lib/controls.js";
import { attempt, closePanels, openPanel, redrawPanels, toast } from "../lib/dialogs.js";
import { h, render } from "../lib/dom.js";
import { showFailure, showWaiting, topBar } from "../lib/frame.js";
import { gliding } from "../lib/motion.js";
import { History } from "../table/history.js";
import { Invitation } from "../table/invitation.js";
import { createLobby } from "../table/lobby.js";
import { openMenu } from "../table/menu.js";
import { tellNews, updateTitle } from "../table/announcements.js";
import { playing } from "../table/playing.js";
import { scorebook } from "../table/scorebook.js";
import { LiveStage } from "../table/stage.js";
import { TableClient } from "../table/client.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";

// The width at which table.css gives the score sheet a column of its own.
const wide = matchMedia("(min-width: 62rem) and (min-height: 34rem)");

/**
 * @param {Place} place
 * @param {string} code
 * @param {boolean} isShared
 */
export async function showTable(place, code, isShared) {
  const { signal } = place;
  if (signal.aborted) return;
  signal.addEventListener("abort", () =>
    document.documentElement.classList.remove("shared-screen"),
  );
  document.documentElement.classList.toggle("shared-screen", isShared);
  const client = new TableClient(code, signal);
  const [catalogue] = await Promise.all([request("catalogue"), client.checkIn()]);
  await useKey(client);
  addEventListener("hashchange", () => useKey(client), { signal });

  client.onChange = () => {
    if (client.latest) {
      client.onChange = () => {};
      return void runTable(place, client, catalogue, isShared).catch((error) =>
        showFailure(place, error),
      );
    }
    showWaiting(place, client.trouble ?? words.table.connecting);
  };
  client.connect((why) => {
    closePanels();
    showFailure(place, why);
  });
  keepAwake(signal);
}

/**
 * @param {Place} place
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {boolean} isShared
 */
async function runTable({ root, signal }, client, catalogue, isShared) {
  const game = await loadGame(client.view.game);
  if (client.isGone || signal.aborted) return;
  const { title } = words.games[client.view.game];
  const invitation = new Invitation(() => client.ask("invitation"), redraw);
  const history = new History(client, redraw);
  const stage = new LiveStage(client, game, { isShared, redraw, fetchExtras, onShown });
  const lobby = createLobby(stage, catalogue, invitation);
  const book = () => scorebook(stage, game, history);
  const openBook = () => openPanel(title, () => stage.view.state && book());
  if (!isShared) stage.openSheet = openBook;

  /**
   * @param {View} before
   * @param {TableEvent[]} events
   */
  function onShown(before, events) {
    if (signal.aborted) return;
    tellNews(stage, game, before, events);
    const [had, has] = [before, stage.view].map((view) =>
      view.seats.some((seat) => client.owns(seat)),
    );
    if (had && !has && !client.isHost && before.status !== "waiting") toast(words.table.seatLost);
    if (before.status === "waiting" && stage.view.status !== "waiting") closePanels();
  }

  function fetchExtras() {
    if (!isShared) history.follow(stage.view);
    if (stage.view.status === "waiting" && edition.hasServer) invitation.fetchOnce();
  }

  function tools() {
    const { view } = stage;
    /** @type {(icon: import("../lib/icons.js").IconName, shortcut: string) => import("../lib/controls.js").ButtonOptions} */
    const tool = (icon, shortcut) => ({ icon, shortcut, key: icon, iconOnly: true, look: "quiet" });
    const bookTitle = game.sheet ? words.table.sheet : words.table.log;
    return [
      client.isHost &&
        view.dice === "real" &&
        view.status !== "waiting" &&
        button(words.table.undo, () => stage.send("undo", { version: view.version }), {
          ...tool("undo", "U"),
          disabled: stage.busy || !view.may_undo,
        }),
      view.status !== "waiting" && button(bookTitle, openBook, tool("sheet", "S")),
      button(words.menu.title, () => openMenu(client, catalogue, invitation), tool("menu", "M")),
    ];
  }

  function redraw() {
    if (signal.aborted) return;
    const { view } = stage;
    const isWaiting = view.status === "waiting";
    const under = isWaiting ? words.lobby.waiting : stage.board.subtitle?.();
    const bar = isShared
      ? topBar(title, {
          back: `t/${view.code}`,
          under,
          tools: h("p.table-code", null, words.table.code(view.code)),
        })
      : topBar(title, { under, tools: tools() });
    const aside = !isWaiting && !isShared && wide.matches && book();
    const body = isWaiting ? lobby() : playing(stage, game, aside);
    const trouble = client.trouble && h("p.trouble-bar", { role: "alert" }, client.trouble);
    const classes = { stale: Boolean(trouble), "fills-screen": !isWaiting || isShared };
    gliding(root, () => render(root, h("div.table-page", { classes }, bar, trouble, body)));
    keepInView(root.querySelector(".scrolls .active"));
    redrawPanels();
    updateTitle(stage);
  }

  client.onChange = () => stage.catchUp();
  wide.addEventListener("change", redraw, { signal });
  stage.update();
  /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"))?.focus();
}

/** @type {HTMLElement | null} */
let lastInView = null;

/**
 * Only when it changes, so that a player can scroll away to look at the others.
 * @param {HTMLElement | null} element
 */
function keepInView(element) {
  if (element && element !== lastInView) {
    // While it sticks to the list's edge it counts as in view, though it covers a neighbour.
    element.style.position = "static";
    element.scrollIntoView({ block: "nearest" });
    element.style.position = "";
  }
  lastInView = element;
}

/**
 * Take the seat, or the table, that a hand-over link offers.
 * @param {TableClient} client
 */
async function useKey(client) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  await attempt(async () => {
    const { player } = await client.enter("claim", { key });
    toast(player === null ? words.table.tableTaken : words.table.seatTaken);
    window.history.replaceState(null, "", location.pathname);
  });
}

/**
 * Browsers offer this only on https and localhost; elsewhere the screen sleeps as usual.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  async function ask() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) void lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}
