// A table: for its players and watchers, or as a shared screen.

import { KEY_LENGTH } from "../generated/routes.js";
import { leftToRight } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { edition } from "../platform/edition.js";
import { knownTable } from "../platform/storage.js";
import { keepAwake } from "../platform/wake-lock.js";
import { TableClient } from "../table/client/client.js";
import { tellSeatNews } from "../table/client/seat-news.js";
import { fillInSeats, rememberSeats } from "../table/client/seat-profiles.js";
import { tableNotice } from "../table/panels/notices.js";
import { playing } from "../table/play/playing.js";
import { tellNews, updateTitle } from "../table/stage/announcements.js";
import { LiveStage } from "../table/stage/live-stage.js";
import { lazily } from "../transport/lazy.js";
import { isRefusal, Refusal } from "../transport/refusal.js";
import { keyIn } from "../transport/table-code.js";
import { request } from "../transport/transport.js";
import { button } from "../ui/controls.js";
import { closePanels, dismissToast, guarded, redrawPanels, toast } from "../ui/dialogs.js";
import { h, render, topmost } from "../ui/dom.js";
import { showFailure, showNotice, showWaiting, topBar } from "../ui/frame.js";
import { languageButton } from "../ui/language-button.js";
import { gliding } from "../ui/motion.js";
import { isSpeakerOn, setSpeaker, signal as sound } from "../ui/sound.js";
import { hush } from "../ui/speech.js";
import { canDraw, loadParts, parts, partsFor } from "./table-parts.js";

// The width at which table.css gives the score sheet a column of its own.
const wide = matchMedia("(min-width: 62rem) and (min-height: 34rem)");

/**
 * @param {Place} place
 * @param {string} code
 * @param {boolean} isShared
 * @param {View[]} [story] Earlier views, to be shown in turn before the latest.
 */
export async function showTable(place, code, isShared, story = []) {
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
      return void runTable(place, client, catalogue, isShared, story).catch((error) =>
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
 * @param {View[]} story
 */
async function runTable(place, client, catalogue, isShared, story) {
  const { root, signal } = place;
  await fillInSeats(client).catch(() => {});
  const hasSide = () => wide.matches && !isShared;
  const needed = () => partsFor(client.view, isShared);
  // The host can change the game while its board is on the way.
  do await loadParts(client.view.game, hasSide() ? ["scorebook", ...needed()] : needed());
  while (!canDraw(client.view, isShared));
  if (client.isGone || signal.aborted) return;
  const first = story[0] ?? client.view;
  const loaded = () => parts[stage.view.game];
  const gameOf = (/** @type {View} */ view) => parts[view.game].game;
  const stage = new LiveStage(client, { isShared, first, gameOf, redraw, fetchExtras, onShown });
  const sending = first.by_link ? loaded().sending?.createSending(stage) : null;
  /** @type {{draw(): Child, leave(): void} | undefined} */
  let lobby;
  /** @type {{draw(): Child, follow(): unknown} | undefined} */
  let podium;
  /** The games and parts that have been fetched ahead. @type {Set<string>} */
  const fetchedAhead = new Set();

  /** @type {(name: "menu" | "scorebook", use: (arrived: ReturnType<typeof loaded>) => void) => () => unknown} */
  const opening = (name, use) =>
    guarded(async () => {
      if (!loaded()[name]) await lazily(loadParts(stage.view.game, [name]));
      if (!signal.aborted && topmost() === document.body) use(loaded());
    });
  const openMenu = opening("menu", ({ menu }) => menu?.openMenu(client, catalogue, redraw));
  const openKeys = opening("menu", ({ menu }) => menu?.openKeys(stage.view));
  const openBook = opening("scorebook", ({ scorebook }) => scorebook?.openScorebook(stage));
  if (!isShared) stage.openSheet = openBook;
  stage.sheetRequest = () => loaded().scorebook?.sheetRequest(stage);

  /**
   * @param {View} before
   * @param {TableEvent[]} events
   */
  function onShown(before, events) {
    if (signal.aborted) return;
    if (before.status === "waiting" && stage.view.status !== "waiting") {
      closePanels({ sparingTyping: true });
      lobby?.leave();
    }
    tellNews(stage, stage.game, before, events, client.isHost);
    tellSeatNews(client, before, stage.view);
    void rememberSeats(client, before, stage.view);
  }

  function fetchExtras() {
    const { view } = stage;
    if (view.status === "waiting") lobby ??= loaded().lobby?.createLobby(stage, catalogue);
    if (view.dice === "real" && !stage.draft) loaded().realDice?.equip(stage);
    sending?.prepare();
    (podium ??= loaded().podium?.createPodium(stage))?.follow();
    // Once the game is under way, the menu and the sheet should open even if the network has gone.
    const isUnderWay = !isShared && (view.moves > 1 || !edition.hasServer);
    if (isUnderWay) fetchAhead("menu");
    if (isUnderWay) fetchAhead("result");
    if (isUnderWay || hasSide()) fetchAhead("scorebook");
    if (isUnderWay && view.seats.length > 1) fetchAhead("rankings");
  }

  /** If it fails, the tap that wants the part says so. @param {import("./table-parts.js").PartName} name */
  function fetchAhead(name) {
    const { game } = stage.view;
    if (fetchedAhead.has(game + name)) return;
    fetchedAhead.add(game + name);
    loadParts(game, [name]).then(redraw, () => {});
  }

  function tools() {
    const { view } = stage;
    /** @type {(icon: import("../ui/icons.js").IconName, shortcut: string) => import("../ui/controls.js").ButtonOptions} */
    const tool = (icon, shortcut) => ({ icon, shortcut, key: icon, iconOnly: true, look: "quiet" });
    const bookTitle = stage.game.hasSheet ? messages.table.sheet : messages.table.log;
    return [
      view.status !== "waiting" &&
        button(messages.keys.title, openKeys, {
          ...tool("keyboard", "K"),
          look: "quiet.for-keyboards.if-wide",
        }),
      loaded().realDice?.undoButton(stage),
      view.status === "waiting" ? languageButton(redraw) : soundSwitch(),
      client.isHost && view.asked?.kind === "sum" && stage.mine.includes(view.asked.seat)
        ? button(messages.sums.skip, () => stage.answer(), {
            ...tool("last", "X"),
            key: "skip-sum",
          })
        : view.status !== "waiting" && button(bookTitle, openBook, tool("sheet", "S")),
      button(messages.menu.title, openMenu, tool("menu", "M")),
    ];
  }

  function soundSwitch() {
    const isOn = isSpeakerOn();
    const flip = () => {
      setSpeaker(!isOn);
      hush();
      sound("right");
      redraw();
    };
    const icon = isOn ? "soundOn" : "soundOff";
    const options = { key: "sound", shortcut: "N", iconOnly: true, look: "quiet", isOn };
    return button(messages.menu.sound, flip, { ...options, icon });
  }

  function redraw() {
    if (client.isGone || signal.aborted) return;
    const { view } = stage;
    const onPodium = view.status === "finished" && view.settings.podium && podium;
    const { title } = onPodium
      ? messages.evening
      : view.daily
        ? messages.daily
        : messages.games[view.game];
    const isWaiting = view.status === "waiting";
    const under = isWaiting ? messages.lobby.waiting : onPodium ? "" : stage.board.subtitle?.();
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
    const hasScoreboard = view.dice === "real" && stage.game.hasSheet;
    const aside = !isWaiting && !hasScoreboard && hasSide() && loaded().scorebook?.scorebook(stage);
    const game = () =>
      onPodium ? onPodium.draw() : playing(stage, catalogue, aside, loaded().result, sending?.draw);
    const body = isWaiting ? lobby?.draw() : game();
    const trouble = client.trouble && h("p.trouble-bar", { role: "alert" }, client.trouble());
    const classes = { stale: Boolean(trouble), "fills-screen": !isWaiting || isShared };
    gliding(root, () =>
      render(root, h("div.table-page", { classes }, bar, trouble, tableNotice(stage), body)),
    );
    keepInView(root.querySelector(".scrolls .active"));
    redrawPanels();
    updateTitle(stage);
  }

  async function catchUp() {
    while (!canDraw(client.view, isShared)) await lazily(loadParts(client.view.game, needed()));
    const { sums, rounds } = parts[client.view.game];
    if (sums) stage.sums ??= new sums.Sums(stage);
    if (rounds && client.view.round) stage.rounds ??= new rounds.Rounds(stage);
    await stage.catchUp();
  }

  client.onChange = () =>
    catchUp().catch((error) => {
      // After a failed fetch the next view tries again, as a TV has nobody to reload it.
      if (!isRefusal(error, "unreachable")) client.onChange = () => {};
      if (!client.isGone) showFailure(place, error);
    });
  addEventListener("resize", () => (keepInView(null), redraw()), { signal });
  wide.addEventListener("change", fetchExtras, { signal });
  stage.isRetelling = story.length > 0;
  await catchUp();
  if (story.length) await sending?.retell(story);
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
    element.scrollIntoView({ block: "nearest" });
    // The felt scrolls too if it is crowded, and must go on showing whose turn it is.
    element.closest(".felt")?.scrollTo(0, 0);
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
  try {
    // A link that this device has used may be tapped again, just to get back to the table.
    if (key !== knownTable(client.code).claimed || !client.token) {
      if (key.length < KEY_LENGTH) throw Refusal.of("link_cut");
      const { player } = await client.enter("claim", { key });
      toast(player === null ? messages.news.youAreHost : messages.table.seatTaken);
    }
    history.replaceState(history.state, "", edition.href(`t/${client.code}`));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    client.notice = () => error.message;
    client.onChange();
  }
}
