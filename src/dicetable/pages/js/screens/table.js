// A table: for its players and watchers, or as a shared screen.

import { loadGame } from "../games/registry.js";
import { KEY_LENGTH } from "../generated/routes.js";
import { leftToRight } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { edition } from "../platform/edition.js";
import { knownTable, load, save } from "../platform/storage.js";
import { TableClient } from "../table/client/client.js";
import { History } from "../table/client/history.js";
import { tellSeatNews } from "../table/client/seat-news.js";
import { fillInSeats, rememberSeats } from "../table/client/seat-profiles.js";
import { Invitation } from "../table/lobby/invitation.js";
import { createLobby } from "../table/lobby/lobby.js";
import { openKeys } from "../table/panels/keys-help.js";
import { openMenu } from "../table/panels/menu.js";
import { latestCorrector, scorebook } from "../table/panels/scorebook.js";
import { playing } from "../table/play/playing.js";
import { tellNews, updateTitle } from "../table/stage/announcements.js";
import { LiveStage } from "../table/stage/live-stage.js";
import { Refusal } from "../transport/refusal.js";
import { keyIn } from "../transport/table-code.js";
import { request } from "../transport/transport.js";
import { button } from "../ui/controls.js";
import {
  attempt,
  closePanels,
  dismissToast,
  openPanel,
  redrawPanels,
  toast,
} from "../ui/dialogs.js";
import { h, render } from "../ui/dom.js";
import { showFailure, showNotice, showWaiting, topBar } from "../ui/frame.js";
import { languageButton } from "../ui/language-button.js";
import { gliding } from "../ui/motion.js";
import { signal as sound } from "../ui/sound.js";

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
  const client = new TableClient(code, signal, isShared);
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
    showWaiting(place, client.trouble?.() ?? messages.table.connecting);
  };
  client.connect((wasKnown) => {
    closePanels();
    dismissToast();
    if (!edition.hasServer) showFailure(place, Refusal.of("table_gone"));
    else if (wasKnown) showNotice(place, messages.news.deleted);
    else showFailure(place, Refusal.of("no_such_table"));
  });
  keepAwake(signal);
}

/**
 * @param {Place} place
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {boolean} isShared
 */
async function runTable(place, client, catalogue, isShared) {
  const { root, signal } = place;
  let [name, game] = ["", /** @type {GamePages | null} */ (null)];
  await fillInSeats(client).catch(() => {});
  // The host can change the game while its board is on the way.
  while (!game || name !== client.view.game) game = await loadGame((name = client.view.game));
  if (client.isGone || signal.aborted) return;
  const invitation = new Invitation(() => client.insist("invitation"), redraw);
  const history = new History(client, redraw);
  const stage = new LiveStage(client, game, { isShared, redraw, fetchExtras, onShown });
  const lobby = createLobby(stage, catalogue, invitation);
  const book = () => scorebook(stage, history);
  const openBook = () =>
    openPanel(messages.games[stage.view.game].title, () => stage.view.state && book());
  if (!isShared) stage.openSheet = openBook;

  /**
   * @param {View} before
   * @param {TableEvent[]} events
   */
  function onShown(before, events) {
    if (signal.aborted) return;
    tellNews(stage, stage.game, before, events);
    tellSeatNews(client, before, stage.view);
    void rememberSeats(client, before, stage.view);
    if (before.status === "waiting" && stage.view.status !== "waiting") {
      closePanels({ sparingTyping: true });
      lobby.leave();
    }
  }

  function fetchExtras() {
    if (!isShared) history.follow(stage.view);
    if (stage.view.status === "waiting" && edition.hasServer) invitation.fetchOnce();
  }

  function tools() {
    const { view } = stage;
    /** @type {(icon: import("../ui/icons.js").IconName, shortcut: string) => import("../ui/controls.js").ButtonOptions} */
    const tool = (icon, shortcut) => ({ icon, shortcut, key: icon, iconOnly: true, look: "quiet" });
    const bookTitle = stage.game.sheet ? messages.table.sheet : messages.table.log;
    const hasUndo = client.isHost && view.dice === "real" && view.status !== "waiting";
    const { isSlip } = stage;
    const undo =
      isSlip || view.may_undo
        ? () => stage.send("undo", { version: (isSlip ? client : stage).view.version })
        : hasUndo && latestCorrector(stage, history);
    return [
      view.status !== "waiting" &&
        button(messages.keys.title, () => openKeys(view), {
          ...tool("keyboard", "K"),
          look: "quiet.for-keyboards",
        }),
      hasUndo &&
        button(messages.table.undo, () => undo && undo(), {
          ...tool("undo", "U"),
          disabled: (stage.busy && !isSlip) || !undo,
        }),
      view.status === "waiting" ? languageButton(redraw) : soundSwitch(),
      view.status !== "waiting" && button(bookTitle, openBook, tool("sheet", "S")),
      button(
        messages.menu.title,
        () => openMenu(client, catalogue, invitation, redraw),
        tool("menu", "M"),
      ),
    ];
  }

  function soundSwitch() {
    const isOn = load("sound", false);
    const flip = () => {
      save("sound", !isOn);
      sound("right");
      redraw();
    };
    const icon = isOn ? "soundOn" : "soundOff";
    const options = { key: "sound", shortcut: "N", iconOnly: true, look: "quiet", isOn };
    return button(messages.menu.sound, flip, { ...options, icon });
  }

  function notice() {
    const dismiss = () => {
      client.notice = null;
      redraw();
    };
    const close = button(messages.close, dismiss, { icon: "close", iconOnly: true, look: "quiet" });
    return (
      client.notice &&
      !isShared &&
      h("div.table-notice", null, h("p", { role: "alert" }, client.notice()), close)
    );
  }

  function redraw() {
    if (signal.aborted) return;
    const { view } = stage;
    const title = view.daily ? messages.daily.title : messages.games[view.game].title;
    const isWaiting = view.status === "waiting";
    const under = isWaiting ? messages.lobby.waiting : stage.board.subtitle?.();
    const bar = isShared
      ? topBar(title, {
          back: `t/${view.code}`,
          under,
          tools: [
            h("p.table-code", null, messages.table.code({ code: leftToRight(view.code) })),
            languageButton(redraw),
            soundSwitch(),
          ],
        })
      : topBar(title, { under, tools: tools() });
    const aside = !isWaiting && !isShared && wide.matches && book();
    const body = isWaiting ? lobby.draw() : playing(stage, catalogue, aside);
    const trouble = client.trouble && h("p.trouble-bar", { role: "alert" }, client.trouble());
    const classes = { stale: Boolean(trouble), "fills-screen": !isWaiting || isShared };
    gliding(root, () =>
      render(root, h("div.table-page", { classes }, bar, trouble, notice(), body)),
    );
    keepInView(root.querySelector(".scrolls .active"));
    redrawPanels();
    updateTitle(stage);
  }

  client.onChange = () =>
    stage.catchUp().catch((error) => {
      client.onChange = () => {};
      showFailure(place, error);
    });
  wide.addEventListener("change", redraw, { signal });
  stage.update();
  if (stage.view !== client.view) client.onChange();
  /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"))?.focus();
}

/** @type {HTMLElement | null} */
let lastInView = null;

/**
 * Scrolls to the active player when the turn changes, and otherwise lets people scroll freely.
 * @param {HTMLElement | null} element
 */
function keepInView(element) {
  if (element && element !== lastInView) {
    // While it sticks to the list's edge it counts as in view, though it covers a neighbour.
    element.style.position = "static";
    const pageAt = scrollY;
    element.scrollIntoView({ block: "nearest" });
    // In large text the page scrolls too, and must stay where the player has it.
    scrollTo(scrollX, pageAt);
    element.style.position = "";
  }
  lastInView = element;
}

/**
 * Take the seat, or the table, that a hand-over link offers.
 * @param {TableClient} client
 */
async function useKey(client) {
  const key = keyIn(location.href);
  if (!key) return;
  await attempt(async () => {
    // A link that this device has used may be tapped again, just to get back to the table.
    if (key !== knownTable(client.code).claimed || !client.token) {
      if (key.length < KEY_LENGTH) throw Refusal.of("link_cut");
      const { player } = await client.enter("claim", { key });
      toast(player === null ? messages.news.youAreHost : messages.table.seatTaken);
    }
    window.history.replaceState(null, "", edition.href(`t/${client.code}`));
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
