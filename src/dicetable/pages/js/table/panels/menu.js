import { messages } from "../../i18n/messages.js";
import { describeRules, specOf } from "../../kit/options.js";
import { edition, goTo } from "../../platform/edition.js";
import { forgetTable, load, save } from "../../platform/storage.js";
import { button, segments, setting, toggle } from "../../ui/controls.js";
import { attempt, confirm, openPanel } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { languageButton } from "../../ui/language-button.js";
import { signal } from "../../ui/sound.js";
import { localVoice, speak } from "../../ui/speech.js";
import { peopleList } from "../lobby/people.js";
import { downloadFromTable } from "./download.js";
import { openKeys } from "./keys-help.js";

/** @typedef {import("../client/client.js").TableClient} TableClient */

/**
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {import("../lobby/invitation.js").Invitation} invitation
 * @param {() => void} redrawTable
 */
export function openMenu(client, catalogue, invitation, redrawTable) {
  void client.checkIn();
  const { menu } = messages;
  openPanel(menu.title, ({ close, redraw }) => {
    const { code, game, game_number, status } = client.view;
    /** @type {(title: string, draw: () => Child) => () => void} */
    const opening = (title, draw) => () => {
      close();
      openPanel(title, draw);
    };
    const invite = () => {
      invitation.fetchOnce();
      opening(messages.lobby.invite, () => invitation.draw({ code }))();
    };
    /** @param {"speech" | "vibration"} name */
    const preference = (name) =>
      toggle(menu[name], null, load(name, false), (isOn) => {
        save(name, isOn);
        if (name === "speech") speak(menu.speechSample);
        else signal("turn");
        redraw();
      });
    const preferences = [
      localVoice() && preference("speech"),
      "vibrate" in navigator && preference("vibration"),
    ].filter(Boolean);
    return [
      h("p.note", null, describeRules(specOf(catalogue, client.view), client.view)),
      h(
        "div.tiles",
        null,
        button(
          menu.people,
          opening(menu.people, () => peopleList(client, catalogue)),
          { icon: "people" },
        ),
        edition.hasServer && [
          button(menu.invite, invite, { icon: "phone" }),
          button(menu.screen, `t/${code}/screen`, { icon: "screen" }),
        ],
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
        look: "for-keyboards",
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
  const { settings, status } = client.view;
  /** @param {RequestArguments} body */
  const adjust = (body) => attempt(() => client.send("settings", body));
  const pause = async () => (await adjust({ paused: !settings.paused })) && close();
  const end = async () =>
    (await confirm(menu.end)) && attempt(() => client.send("end").then(close));
  const carryOn = async () =>
    (await confirm(menu.carryOn, { look: "main" })) &&
    attempt(() => client.send("carry_on").then(close));
  const remove = async () => {
    if (!(await confirm(menu.delete))) return;
    if (!(await attempt(() => client.send("delete")))) return;
    forgetTable(client.code);
    await import("../../book/collect.js")
      .then((book) => book.forgetDeleted(client.code))
      .catch(() => {});
    goTo("", client.signal);
  };
  /** @type {[string, Child][]} */
  const paces = catalogue.paces.map((pace) => [pace, messages.paces[pace]]);
  return [
    h("h3", null, menu.forHost),
    h(
      "div.settings",
      null,
      setting(
        menu.pace,
        menu.paceNote,
        segments(menu.pace, paces, settings.pace, (pace) => adjust({ pace })),
      ),
      toggle(menu.hints, menu.hintsNote, settings.hints, (hints) => adjust({ hints })),
      toggle(menu.chances, menu.chancesNote, settings.chances, (chances) => adjust({ chances })),
      edition.hasServer &&
        toggle(menu.locked, menu.lockedNote, settings.locked, (locked) => adjust({ locked })),
    ),
    h(
      "div.tiles",
      null,
      client.view.may_carry_on &&
        button(menu.carryOn.title, carryOn, { icon: "people", look: "wide" }),
      status === "playing" && [
        button(settings.paused ? menu.resume : menu.pause, pause, {
          icon: settings.paused ? "play" : "pause",
        }),
        button(menu.end.title, end, { icon: "flag" }),
      ],
      button(menu.delete.title, remove, { icon: "bin", look: "danger" }),
    ),
  ];
}
