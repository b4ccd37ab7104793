// The home page's main business: choose a game and its players, and start.

import { COVERS } from "../games/covers.js";
import { isolate } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { namesIn, noSeatFor, onPastedList } from "../kit/name-list.js";
import { changedOptions, chooseOptions, specOf, withHeadStarts } from "../kit/options.js";
import { botLevels, pictureOf, UNNAMED } from "../kit/people.js";
import { edition, goTo } from "../platform/edition.js";
import { nameKey, profileOf, saveProfile } from "../platform/profiles.js";
import { canSave, load, save, saveTable } from "../platform/storage.js";
import { personButton } from "../table/lobby/person-button.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { button, mainButton, segments, textField, toggle } from "../ui/controls.js";
import { attempt, toast } from "../ui/dialogs.js";
import { byKey, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const USUAL_BOT = "casual";

/** @param {() => unknown} action */
function onEnter(action) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    action();
  };
}

/** @param {number} place */
function focusChair(place) {
  (byKey(`chair-${place}`)?.querySelector("input") ?? byKey("main"))?.focus();
}

/**
 * @param {Catalogue} catalogue
 * @param {Place} place
 * @param {() => void} redraw
 * @returns {() => Child}
 */
export function createNewGame(catalogue, { query, signal }, redraw) {
  const { home } = messages;
  const plan = {
    game: catalogue.games[0].name,
    where: "here",
    isReal: false,
    names: /** @type {string[]} */ ([]),
    bots: /** @type {string[]} */ ([]),
    rules: /** @type {Record<string, RuleValues>} */ ({}),
    /** By game, and then by `headStartKey`. */
    headStarts: /** @type {Record<string, Record<string, number>>} */ ({}),
    isDrawn: false,
    ...load("plan", {}),
  };
  plan.game = query.get("game") ?? plan.game;
  if (!edition.hasServer) plan.where = "here";
  plan.names = plan.names.filter((name) => name.trim());
  let ownName = load("name", plan.names[0] ?? "");
  let isStarting = false;

  const chosenGame = () => specOf(catalogue, plan);

  /** @param {Partial<typeof plan>} news */
  function change(news) {
    save("plan", Object.assign(plan, news));
    redraw();
  }

  /** Who will sit down: there is always a person, and bots make up the numbers. */
  function lineUp() {
    if (plan.where === "phones")
      return { names: ownName.trim() ? [ownName] : [], bots: [], isPadded: false };
    const typed = plan.names.filter((name) => name.trim());
    const names = typed.length ? typed : [UNNAMED];
    const missing = Math.max(chosenGame().fewest_players - names.length - plan.bots.length, 0);
    return {
      names,
      bots: [...plan.bots, ...Array(missing).fill(USUAL_BOT)],
      isPadded: missing > 0,
    };
  }

  /** @returns {Party} */
  function party() {
    const { names, bots } = lineUp();
    const game = chosenGame();
    const rules = plan.rules[game.name] ?? {};
    const pictures = names.map((name) => profileOf(name).avatar ?? null);
    const seats = [
      ...names.map((name, place) => {
        const isFirst = pictures.indexOf(pictures[place]) === place;
        return { name, bot: null, avatar: isFirst ? pictures[place] : null };
      }),
      ...bots.map((bot) => ({ name: messages.bots[bot], bot, avatar: null })),
    ].map((seat, id) => ({ ...seat, id }));
    // A bot's key begins with a space, which no name does.
    const keys = seats.map(({ name, bot, id }) => (bot ? ` ${id - names.length}` : nameKey(name)));
    const known = plan.where === "here" ? plan.headStarts[game.name] : {};
    const { head_start } = withHeadStarts(
      game,
      rules,
      keys.map((key) => known?.[key] ?? 0),
    );
    const setHeadStarts = (/** @type {number[]} */ numbers) => {
      const news = Object.fromEntries(keys.map((key, seat) => [key, numbers[seat]]));
      change({ headStarts: { ...plan.headStarts, [game.name]: { ...known, ...news } } });
    };
    return {
      game,
      rules,
      seats,
      headStarts: /** @type {number[]} */ (head_start),
      setHeadStarts: plan.where === "here" ? setHeadStarts : null,
      isHere: () => true,
      setAvatar() {},
      isDrawn: plan.isDrawn,
    };
  }

  async function start() {
    if (!canSave()) throw Refusal.of("no_storage");
    const { game, rules, seats, headStarts } = party();
    const { code, token } = await request("open_table", {
      game: game.name,
      rules: { ...rules, head_start: headStarts },
      dice: plan.isReal ? "real" : "virtual",
    });
    try {
      for (const seat of seats) {
        const { name, bot } = seat;
        const who = bot ? { bot } : { name, avatar: pictureOf(seats, seat) };
        await request("join", { code, token, ...who });
        // So that the picture which they were given is theirs next time too.
        if (!bot) saveProfile(name, { avatar: who.avatar, ...profileOf(name) });
      }
      if (plan.where === "here")
        await request(plan.isDrawn ? "draw_and_start" : "start", { code, token });
    } catch (error) {
      await request("delete", { code, token }).catch(() => {});
      throw error;
    }
    if (plan.where === "phones") save("name", ownName);
    saveTable(code, { token });
    goTo(`t/${code}`, signal);
  }

  async function play() {
    if (isStarting) return;
    isStarting = true;
    redraw();
    isStarting = await attempt(start);
    redraw();
  }

  function gameChoices() {
    const choices = catalogue.games.map(({ name }) => {
      const isChosen = name === chosenGame().name;
      return h(
        "button.game-choice",
        { type: "button", "aria-pressed": isChosen, onclick: () => change({ game: name }) },
        h("span.emblem", null, COVERS[name].emblem()),
        h("b", null, messages.games[name].title),
        h("small", null, messages.games[name].blurb),
        isChosen && h("span.tick", null, icon("check")),
      );
    });
    return h("div.game-choices", { role: "group", "aria-label": home.chooseGame }, choices);
  }

  /** @type {(name: string, remove: () => void) => Child} */
  const removeButton = (name, remove) =>
    button(home.remove({ name }), remove, { icon: "close", iconOnly: true, look: "quiet" });

  /** @type {(place: number, list: string) => void} It takes the place of the name that was there. */
  function seatAll(place, list) {
    const others = plan.names.filter((name, other) => other !== place && name.trim());
    const names = namesIn(list, others);
    const room = Math.max(chosenGame().most_players - others.length - plan.bots.length, 0);
    if (names.length > room) toast(noSeatFor(names.slice(room).map(isolate)));
    others.splice(place, 0, ...names.slice(0, room));
    change({ names: others });
  }

  /** @param {Face} [seat] */
  const face = (seat) =>
    seat ? personButton(party, seat, redraw) : h("span.avatar", { "aria-hidden": true }, "+");

  function seatsHere() {
    const { seats } = party();
    const hasRoom = plan.names.length + plan.bots.length < chosenGame().most_players;
    // An empty row always waits at the end, so adding a person takes no tap of its own.
    const rows = hasRoom && plan.names.at(-1)?.trim() !== "" ? [...plan.names, ""] : plan.names;
    const people = rows.map((name, place) => {
      const type = (/** @type {string} */ typed) =>
        change({ names: Object.assign([...plan.names], { [place]: typed }) });
      const remove = () => change({ names: plan.names.filter((_, other) => other !== place) });
      const more = {
        placeholder: place ? home.anotherName : home.yourName,
        autocapitalize: "words",
        enterkeyhint: name ? "next" : "go",
        onkeydown: onEnter(() => (name ? focusChair(place + 1) : play())),
        ...onPastedList((list) => seatAll(place, list)),
      };
      const seat = name.trim()
        ? seats[rows.slice(0, place).filter((one) => one.trim()).length]
        : undefined;
      return h(
        "li.chair",
        { key: `chair-${place}`, classes: { empty: !name } },
        face(seat),
        textField(home.player({ number: place + 1 }), name, type, more),
        name && removeButton(isolate(name), remove),
      );
    });
    const levels = botLevels(catalogue);
    const botSeats = seats.filter(({ bot }) => bot);
    const bots = plan.bots.map((level, place) =>
      h(
        "li.chair",
        { key: `bot-${place}` },
        face(botSeats[place]),
        segments(home.level, levels, level, (other) =>
          change({ bots: Object.assign([...plan.bots], { [place]: other }) }),
        ),
        removeButton(home.bot, () =>
          change({ bots: plan.bots.filter((_, other) => other !== place) }),
        ),
      ),
    );
    return h("ul.chairs", null, people, bots);
  }

  function ownSeat() {
    const type = (/** @type {string} */ typed) => {
      ownName = typed;
      redraw();
    };
    const { seats } = party();
    const chair = [
      face(seats[0]),
      textField(home.yourName, ownName, type, { enterkeyhint: "go", onkeydown: onEnter(play) }),
    ];
    return [
      h("div.chair", { classes: { empty: !ownName } }, chair),
      h("p.note", null, home.phonesNote),
    ];
  }

  return () => {
    const game = chosenGame();
    const rules = plan.rules[game.name] ?? {};
    const changes = changedOptions(game, rules).length;
    const setOptions = async () =>
      change({ rules: { ...plan.rules, [game.name]: await chooseOptions(game, rules) } });
    const { names, bots, isPadded } = lineUp();
    const seats = names.length + bots.length;
    const isHere = plan.where === "here";
    const isWaiting = isStarting && edition.device?.isReady() === false;
    const label = !isHere
      ? home.openTable
      : isPadded
        ? home.playBot
        : seats === 1
          ? home.playAlone
          : home.play;
    return h(
      "div.new-game",
      null,
      gameChoices(),
      h(
        "section.card-panel",
        { "aria-label": home.who },
        edition.hasServer
          ? segments(
              home.where,
              [
                ["here", home.here],
                ["phones", home.phones],
              ],
              plan.where,
              (where) => change({ where }),
            )
          : h("p.note", null, home.needsServer),
        isHere ? seatsHere() : ownSeat(),
        h(
          "div.row",
          null,
          isHere &&
            button(home.addBot, () => change({ bots: [...plan.bots, USUAL_BOT] }), {
              icon: "bot",
              disabled: seats >= game.most_players,
            }),
          button(changes ? home.optionsChanged({ count: changes }) : home.options, setOptions, {
            icon: "sliders",
            key: "options",
          }),
        ),
        toggle(home.realDice, home.realDiceNote, plan.isReal, (isReal) => change({ isReal })),
        isHere &&
          seats > 1 &&
          toggle(messages.draw.title, messages.draw.note, plan.isDrawn, (isDrawn) =>
            change({ isDrawn }),
          ),
      ),
      h(
        "div.under-thumb",
        null,
        mainButton(isWaiting ? messages.offline.starting : label, play, false, "play"),
      ),
    );
  };
}
