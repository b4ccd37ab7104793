// A table: for its players and watchers, or as a shared screen.

import { GAMES } from "../games/registry.js";
import { catalogue as fetchCatalogue } from "../transport/http.js";
import { button } from "../lib/controls.js";
import { attempt, closePanels, openPanel, redrawPanels, toast } from "../lib/dialogs.js";
import { h, render } from "../lib/dom.js";
import { page, showFailure, topBar } from "../lib/frame.js";
import { gliding } from "../lib/motion.js";
import { History } from "../table/history.js";
import { Invitation } from "../table/invitation.js";
import { createLobby } from "../table/lobby.js";
import { openMenu } from "../table/menu.js";
import { tellNews, updateTitle } from "../table/announcements.js";
import { playing } from "../table/playing.js";
import { scorebook } from "../table/scorebook.js";
import { LiveStage } from "../table/stage.js";
import { Visit } from "../table/client.js";
import { words } from "../words.js";

// The width at which table.css gives the score sheet a column of its own.
const wide = matchMedia("(min-width: 62rem) and (min-height: 34rem)");

/**
 * @param {string} code
 * @param {boolean} isShared
 */
export async function showTable(code, isShared) {
  document.documentElement.classList.toggle("shared-screen", isShared);
  const visit = new Visit(code);
  const [catalogue] = await Promise.all([fetchCatalogue(), visit.checkIn()]);
  await useKey(visit);
  addEventListener("hashchange", () => useKey(visit));

  visit.onChange = () => {
    if (visit.latest) return runTable(visit, catalogue, isShared);
    render(
      page,
      h(
        "main.notice-page",
        null,
        h("h1", { role: "status" }, visit.trouble ?? words.table.connecting),
      ),
    );
  };
  visit.connect((why) => {
    closePanels();
    showFailure(why);
  });
  keepAwake();
}

/**
 * @param {Visit} visit
 * @param {Catalogue} catalogue
 * @param {boolean} isShared
 */
function runTable(visit, catalogue, isShared) {
  const game = GAMES[visit.view.game];
  const { title } = words.games[visit.view.game];
  const invitation = new Invitation(() => visit.get("invitation"), redraw);
  const history = new History(visit, redraw);
  const stage = new LiveStage(visit, game, { isShared, redraw, onShown });
  const lobby = createLobby(stage, catalogue, invitation);
  const book = () => scorebook(stage, game, history);
  const openBook = () => openPanel(title, () => stage.view.state && book());
  if (!isShared) stage.openSheet = openBook;

  /**
   * @param {View} before
   * @param {TableEvent[]} events
   */
  function onShown(before, events) {
    tellNews(stage, game, before, events);
    const [had, has] = [before, stage.view].map((view) =>
      view.seats.some((seat) => visit.owns(seat)),
    );
    if (had && !has && !visit.isHost && before.status !== "waiting") toast(words.table.seatLost);
    if (before.status === "waiting" && stage.view.status !== "waiting") closePanels();
  }

  function tools() {
    const { view } = stage;
    /** @type {(icon: import("../lib/icons.js").IconName, shortcut: string) => import("../lib/controls.js").ButtonOptions} */
    const tool = (icon, shortcut) => ({ icon, shortcut, key: icon, iconOnly: true, look: "quiet" });
    const bookTitle = game.sheet ? words.table.sheet : words.table.log;
    return [
      visit.isHost &&
        view.dice === "real" &&
        view.status !== "waiting" &&
        button(words.table.undo, () => stage.send("undo"), {
          ...tool("undo", "U"),
          disabled: stage.busy || !view.may_undo,
        }),
      view.status !== "waiting" && button(bookTitle, openBook, tool("sheet", "S")),
      button(words.menu.title, () => openMenu(visit, catalogue, invitation), tool("menu", "M")),
    ];
  }

  function redraw() {
    const { view } = stage;
    const isWaiting = view.status === "waiting";
    if (!isShared) history.follow(view);
    stage.chances.follow();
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
    const trouble = visit.trouble && h("p.trouble-bar", { role: "alert" }, visit.trouble);
    const classes = { stale: Boolean(trouble), "fills-screen": !isWaiting || isShared };
    gliding(page, () => render(page, h("div.table-page", { classes }, bar, trouble, body)));
    keepInView(page.querySelector(".scrolls .active"));
    redrawPanels();
    updateTitle(stage);
  }

  visit.onChange = () => stage.catchUp();
  wide.addEventListener("change", redraw);
  redraw();
  /** @type {HTMLElement | null} */ (page.querySelector("[autofocus]"))?.focus();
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
 * @param {Visit} visit
 */
async function useKey(visit) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  await attempt(async () => {
    const { player } = await visit.enter("claim", { key });
    toast(player === null ? words.table.tableTaken : words.table.seatTaken);
    window.history.replaceState(null, "", location.pathname);
  });
}

/** Browsers offer this only on https and localhost; elsewhere the screen sleeps as usual. */
function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
