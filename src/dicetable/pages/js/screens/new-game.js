// The home page's main business: choose a game and its players, and start.

import { edition, goTo } from "../edition.js";
import { COVERS } from "../games/covers.js";
import { button, mainButton, segments, textField, toggle } from "../lib/controls.js";
import { attempt } from "../lib/dialogs.js";
import { byKey, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { canRemember, recall, remember, rememberTable } from "../lib/storage.js";
import { avatar, botLevels } from "../pieces/people.js";
import { changedOptions, chooseOptions } from "../table/options.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";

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
  const { home } = words;
  const plan = {
    game: catalogue.games[0].name,
    where: "here",
    isReal: false,
    names: /** @type {string[]} */ ([]),
    bots: /** @type {string[]} */ ([]),
    rules: /** @type {Record<string, RuleValues>} */ ({}),
    ...recall("plan", {}),
  };
  plan.game = query.get("game") ?? plan.game;
  if (!edition.hasServer) plan.where = "here";
  plan.names = plan.names.filter((name) => name.trim());
  let ownName = recall("name", plan.names[0] ?? "");
  let isStarting = false;

  const chosenGame = () =>
    catalogue.games.find(({ name }) => name === plan.game) ?? catalogue.games[0];

  /** @param {Partial<typeof plan>} news */
  function change(news) {
    remember("plan", Object.assign(plan, news));
    redraw();
  }

  /** Who will sit down: there is always a person, and bots make up the numbers. */
  function party() {
    if (plan.where === "phones")
      return { names: ownName.trim() ? [ownName] : [], bots: [], isPadded: false };
    const typed = plan.names.filter((name) => name.trim());
    const names = typed.length ? typed : [home.player(1)];
    const missing = Math.max(chosenGame().fewest_players - names.length - plan.bots.length, 0);
    return {
      names,
      bots: [...plan.bots, ...Array(missing).fill(USUAL_BOT)],
      isPadded: missing > 0,
    };
  }

  async function start() {
    if (!canRemember()) throw Refusal.of("no_storage");
    const { names, bots } = party();
    const game = chosenGame().name;
    const dice = plan.isReal ? "real" : "virtual";
    const { code, token } = await request("open_table", { game, rules: plan.rules[game], dice });
    try {
      for (const seat of [...names.map((name) => ({ name })), ...bots.map((bot) => ({ bot }))]) {
        await request("join", { code, token, ...seat });
      }
      if (plan.where === "here") await request("start", { code, token });
    } catch (error) {
      await request("delete", { code, token }).catch(() => {});
      throw error;
    }
    if (plan.where === "phones") remember("name", ownName);
    rememberTable(code, { token });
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
        h("b", null, words.games[name].title),
        h("small", null, words.games[name].blurb),
        isChosen && h("span.tick", null, icon("check")),
      );
    });
    return h("div.game-choices", { role: "group", "aria-label": home.chooseGame }, choices);
  }

  /** @type {(name: string, remove: () => void) => Child} */
  const removeButton = (name, remove) =>
    button(home.remove(name), remove, { icon: "close", iconOnly: true, look: "quiet" });

  function seatsHere() {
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
      };
      return h(
        "li.chair",
        { key: `chair-${place}`, classes: { empty: !name } },
        avatar({ name: name.trim() || "+", bot: null }, place),
        textField(home.player(place + 1), name, type, more),
        name && removeButton(name, remove),
      );
    });
    const levels = botLevels(catalogue);
    const bots = plan.bots.map((level, place) =>
      h(
        "li.chair",
        { key: `bot-${place}` },
        avatar({ name: "", bot: level }, plan.names.length + place),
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
    const chair = [
      avatar({ name: ownName.trim() || "+", bot: null }, 0),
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
    const { names, bots, isPadded } = party();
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
          button(changes ? home.optionsChanged(changes) : home.options, setOptions, {
            icon: "sliders",
            key: "options",
          }),
        ),
        toggle(home.realDice, home.realDiceNote, plan.isReal, (isReal) => change({ isReal })),
      ),
      h("div.under-thumb", null, mainButton(isWaiting ? words.offline.starting : label, play)),
    );
  };
}
