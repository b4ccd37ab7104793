// The home page's main business: choose a game and its players, and start.

import { COVERS } from "../games/covers.js";
import { isolate } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { numbered } from "../kit/name-keys.js";
import { namesIn, noSeatFor, onPastedList } from "../kit/name-list.js";
import { changedOptions, chooseOptions, specOf, withHeadStarts } from "../kit/options.js";
import { botLevels, pictureOf, UNNAMED } from "../kit/people.js";
import { findProfiles, saveProfile } from "../kit/profiles.js";
import { edition, goTo } from "../platform/edition.js";
import { canSave, load, save, saveTable } from "../platform/storage.js";
import { personButton } from "../table/lobby/person-button.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { button, mainButton, segments, textField, toggle } from "../ui/controls.js";
import { attempt, toast } from "../ui/dialogs.js";
import { byKey, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { finishRenaming, noteTyping, profileWhileTyping } from "./renaming.js";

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
    /** The bots', by game and then by a space and the bot's place. People's are in their profiles. */
    headStarts: /** @type {Record<string, Record<string, number>>} */ ({}),
    isDrawn: false,
    ...load("plan", {}),
  };
  plan.game = query.get("game") ?? plan.game;
  if (!edition.hasServer) plan.where = "here";
  plan.names = plan.names.filter((name) => name.trim());
  let ownName = load("name", plan.names[0] ?? "");
  let isStarting = false;

  const lookUp = () => findProfiles([...plan.names, ownName, UNNAMED]).then(redraw);
  void finishRenaming().then(lookUp);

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

  /** @param {Face} seat */
  const botKey = ({ id }) => ` ${id - lineUp().names.length}`;

  /** By game. @type {(seat: Face) => Record<string, number>} */
  function headStartsOf(seat) {
    if (plan.where !== "here") return {};
    const own = profileWhileTyping(seat.name).headStarts;
    const countIn = (/** @type {string} */ game) =>
      (seat.bot ? plan.headStarts[game]?.[botKey(seat)] : own?.[game]) ?? 0;
    return Object.fromEntries(
      catalogue.games.flatMap(({ name }) => (countIn(name) ? [[name, countIn(name)]] : [])),
    );
  }

  /** @type {(seat: Face, news: import("../kit/profiles.js").Profile) => void} */
  function changePerson({ name }, news) {
    saveProfile(name, { ...profileWhileTyping(name), ...news });
    redraw();
  }

  /** @type {(seat: Face, game: string, count: number) => void} */
  function setHeadStart(seat, game, count) {
    const known = headStartsOf(seat);
    if (count === (known[game] ?? 0)) return;
    if (!seat.bot) return changePerson(seat, { headStarts: { ...known, [game]: count } });
    const byBot = { ...plan.headStarts[game], [botKey(seat)]: count };
    change({ headStarts: { ...plan.headStarts, [game]: byBot } });
  }

  /** @returns {Party} */
  function party() {
    const { names, bots } = lineUp();
    const game = chosenGame();
    const rules = plan.rules[game.name] ?? {};
    const profiles = names.map(profileWhileTyping);
    const seats = [
      ...profiles.map(({ avatar = null, sums }, place) => {
        const isFirst = profiles.findIndex((other) => other.avatar === avatar) === place;
        return { name: names[place], bot: null, avatar: isFirst ? avatar : null, sums };
      }),
      ...bots.map((bot) => ({ name: messages.bots[bot], bot, avatar: null })),
    ].map((seat, id) => ({ ...seat, id }));
    const wished = seats.map((seat) => headStartsOf(seat)[game.name] ?? 0);
    const setHeadStarts = (/** @type {number[]} */ numbers) =>
      seats.forEach((seat) => setHeadStart(seat, game.name, numbers[seat.id]));
    return {
      game,
      rules,
      seats,
      headStarts: /** @type {number[]} */ (withHeadStarts(game, rules, wished).head_start),
      setHeadStarts: plan.where === "here" ? setHeadStarts : null,
      setSums: (seat, sums) => changePerson(seat, { sums }),
      setAvatar: (seat, avatar) => changePerson(seat, { avatar }),
      isDrawn: plan.isDrawn,
    };
  }

  async function start() {
    if (!canSave()) throw Refusal.of("no_storage");
    await finishRenaming();
    await findProfiles(lineUp().names);
    const { game, rules, seats } = party();
    const { code, token } = await request("open_table", {
      game: game.name,
      rules,
      dice: plan.isReal ? "real" : "virtual",
    });
    try {
      for (const seat of seats) {
        const { name, bot } = seat;
        const who = bot ? { bot } : { name, avatar: pictureOf(seats, seat), sums: seat.sums };
        await request("join", { code, token, ...who, head_starts: headStartsOf(seat) });
        // So that the picture which they were given is theirs next time too.
        if (!bot) saveProfile(name, { avatar: who.avatar, ...profileWhileTyping(name) });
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

  /** @type {(place: number, list: string) => Promise<void>} It takes the place of the name that was there. */
  async function seatAll(place, list) {
    const others = plan.names.filter((name, other) => other !== place && name.trim());
    const names = await numbered(namesIn(list), others);
    const room = Math.max(chosenGame().most_players - others.length - plan.bots.length, 0);
    if (names.length > room) toast(noSeatFor(names.slice(room).map(isolate)));
    others.splice(place, 0, ...names.slice(0, room));
    change({ names: others });
    await lookUp();
  }

  /** @param {Face} [seat] */
  const face = (seat) =>
    seat ? personButton(party, seat) : h("span.avatar", { "aria-hidden": true }, "+");

  function seatsHere() {
    const { seats } = party();
    const hasRoom = plan.names.length + plan.bots.length < chosenGame().most_players;
    // An empty row always waits at the end, so adding a person takes no tap of its own.
    const rows = hasRoom && plan.names.at(-1)?.trim() !== "" ? [...plan.names, ""] : plan.names;
    const people = rows.map((name, place) => {
      const type = (/** @type {string} */ typed) => {
        noteTyping(name, typed);
        change({ names: Object.assign([...plan.names], { [place]: typed }) });
        void lookUp();
      };
      const remove = () => change({ names: plan.names.filter((_, other) => other !== place) });
      const more = {
        placeholder: place ? home.anotherName : home.yourName,
        autocapitalize: "words",
        onblur: finishRenaming,
        enterkeyhint: name ? "next" : "go",
        onkeydown: onEnter(() => (name ? focusChair(place + 1) : play())),
        ...onPastedList((list) => attempt(() => seatAll(place, list))),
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
      noteTyping(ownName, typed);
      ownName = typed;
      redraw();
      void lookUp();
    };
    const { seats } = party();
    const chair = [
      face(seats[0]),
      textField(home.yourName, ownName, type, {
        enterkeyhint: "go",
        onkeydown: onEnter(play),
        onblur: finishRenaming,
      }),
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
