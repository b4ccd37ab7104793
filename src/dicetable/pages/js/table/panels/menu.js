import { messages } from "../../i18n/messages.js";
import { describeRules, specOf } from "../../kit/options.js";
import { isAndroid } from "../../platform/device.js";
import { edition } from "../../platform/edition.js";
import { goTo } from "../../platform/navigation.js";
import { forgetTable, load, save } from "../../platform/storage.js";
import { lazily } from "../../transport/lazy.js";
import { button, segments, setting, toggle } from "../../ui/controls.js";
import { attempt, confirm, guarded, openPanel, redrawPanels } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { languageButton } from "../../ui/language-button.js";
import { isSpeakerOn, setSpeaker, signal } from "../../ui/sound.js";
import { canSpeak, speak } from "../../ui/speech.js";
import { Invitation } from "../lobby/invitation.js";
import { peopleList } from "../lobby/people.js";
import { scorerSwitch } from "../lobby/scorer.js";
import { downloadFromTable } from "./download.js";
import { openKeys } from "./keys-help.js";

export { openKeys };

/** @typedef {import("../client/client.js").TableClient} TableClient */

/** A solitaire that has begun has no use for other screens. @param {View} view */
const isOpenToOthers = ({ seats, status }) =>
  edition.hasServer && (seats.length > 1 || status === "waiting");

/** Whether a bot or another device moves here too. @param {TableClient} client */
const hasWaits = ({ view, device }) => view.seats.some((seat) => seat.device !== device);

/**
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {() => void} redrawTable
 */
export function openMenu(client, catalogue, redrawTable) {
  void client.checkIn();
  const { menu } = messages;
  openPanel(menu.title, ({ close }) => {
    const { code, game, game_number, status, by_link } = client.view;
    /** @type {(title: string, draw: () => Child) => () => void} */
    const opening = (title, draw) => () => {
      close();
      openPanel(title, draw);
    };
    const invite = () => {
      const invitation = new Invitation(client.insist("invitation"), redrawPanels);
      opening(messages.lobby.invite, () => invitation.draw({ code }))();
    };
    const changeSeat = async () => (await import("../../links/own-seat.js")).askWhichOne(client);
    /** @param {"speech" | "vibration"} name */
    const preference = (name) =>
      toggle(
        menu[name],
        name === "speech" && isAndroid() ? menu.speechOnAndroid : null,
        load(name, false) && (name !== "speech" || isSpeakerOn()),
        (isOn) => {
          save(name, isOn);
          if (name === "speech" && isOn) setSpeaker(true);
          if (name === "speech") speak(menu.speechSample);
          else signal("turn");
          redrawTable();
        },
      );
    const preferences = [
      canSpeak() && preference("speech"),
      "vibrate" in navigator && hasWaits(client) && preference("vibration"),
    ].filter(Boolean);
    return [
      h("p.note", null, describeRules(specOf(catalogue, client.view), client.view)),
      h(
        "div.tiles",
        null,
        !by_link &&
          button(
            menu.people,
            opening(menu.people, () => peopleList(client, catalogue)),
            { icon: "people" },
          ),
        isOpenToOthers(client.view) && [
          button(menu.invite, invite, { icon: "phone" }),
          button(menu.screen, `t/${code}/screen`, { icon: "screen" }),
        ],
        by_link && button(messages.link.whichOne, () => (close(), changeSeat()), { icon: "phone" }),
        button(menu.how, `how/${game}?table=${code}`, { icon: "book" }),
        status !== "waiting" && downloadFromTable(client, game, game_number),
        game_number > 1 &&
          button(menu.earlier, `t/${code}/replay?game=${game_number - 1}`, { icon: "chart" }),
      ),
      h("h3", null, menu.device),
      languageButton(() => (close(), redrawTable()), {}),
      preferences.length > 0 && h("div.settings", null, preferences),
      button(messages.keys.title, () => openKeys(client.view), {
        icon: "keyboard",
        look: "for-keyboards.if-narrow",
      }),
      client.isHost && hostSettings(client, catalogue, close),
    ];
  });
}

/**
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {() => void} close
 */
function hostSettings(client, catalogue, close) {
  const { menu } = messages;
  const { settings, status, seats, game, dice, by_link } = client.view;
  const playsItself = game === "cards" ? dice === "virtual" : settings.together;
  const isPaced = playsItself || seats.some(({ bot }) => bot);
  /** @param {Arguments<"settings">} body */
  const adjust = (body) => attempt(() => client.send("settings", body));
  const pause = async () => (await adjust({ paused: !settings.paused })) && close();
  const end = async () =>
    (await confirm(menu.end)) && attempt(() => client.send("end").then(close));
  const remove = guarded(async () => {
    if (!(await confirm(by_link ? messages.link.forget : menu.delete))) return;
    const { bookWithGameAt, forgetGame } = await lazily(import("../../book/collect.js"));
    // The table may hold the only copy of its games.
    const { id } = await bookWithGameAt(client.code);
    await client.send("delete");
    forgetTable(client.code);
    if (by_link && status === "playing") await forgetGame(id);
    goTo("", client.signal);
  });
  /** @type {[string, Child][]} */
  const paces = catalogue.paces.map((pace) => [pace, messages.paces[pace]]);
  // The rest would have to be the same on every player's device.
  if (by_link) return button(messages.link.forget.title, remove, { icon: "bin", look: "danger" });
  return [
    h("h3", null, menu.forHost),
    h(
      "div.settings",
      null,
      isPaced &&
        setting(
          menu.pace,
          menu.paceNote,
          segments(menu.pace, paces, settings.pace, (pace) => adjust({ pace })),
        ),
      scorerSwitch(client),
      toggle(menu.hints, menu.hintsNote, settings.hints, (hints) => adjust({ hints })),
      toggle(menu.chances, menu.chancesNote, settings.chances, (chances) => adjust({ chances })),
      isOpenToOthers(client.view) &&
        toggle(menu.locked, menu.lockedNote, settings.locked, (locked) => adjust({ locked })),
    ),
    h(
      "div.tiles",
      null,
      status === "playing"
        ? [
            (hasWaits(client) || settings.paused) &&
              button(settings.paused ? menu.resume : menu.pause, pause, {
                icon: settings.paused ? "play" : "pause",
              }),
            button(menu.end.title, end, { icon: "flag" }),
          ]
        : button(menu.delete.title, remove, { icon: "bin", look: "danger" }),
    ),
  ];
}
