import { button, segments, setting, toggle } from "../lib/controls.js";
import { attempt, confirm, openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { forgetTable, recall, remember } from "../lib/storage.js";
import { signal } from "../lib/sound.js";
import { words } from "../words.js";
import { downloadLink } from "./download.js";
import { describeRules } from "./options.js";
import { peopleList } from "./people.js";

/** @typedef {import("./client.js").Visit} Visit */

/**
 * @param {Visit} visit
 * @param {Catalogue} catalogue
 * @param {import("./invitation.js").Invitation} invitation
 */
export function openMenu(visit, catalogue, invitation) {
  void visit.checkIn();
  const { menu } = words;
  openPanel(menu.title, ({ close, redraw }) => {
    const { code, game, game_number, status } = visit.view;
    /** @type {(title: string, draw: () => Child) => () => void} */
    const opening = (title, draw) => () => {
      close();
      openPanel(title, draw);
    };
    /** @param {"sound" | "vibration"} name */
    const preference = (name) =>
      toggle(menu[name], null, recall(name, false), (isOn) => {
        remember(name, isOn);
        signal("turn");
        redraw();
      });
    const rules = catalogue.games.filter(({ name }) => name === game);
    return [
      h(
        "p.note",
        null,
        rules.map((one) => describeRules(one, visit.view)),
      ),
      h(
        "div.tiles",
        null,
        button(
          menu.people,
          opening(menu.people, () => peopleList(visit, catalogue)),
          { icon: "people" },
        ),
        button(
          menu.invite,
          opening(words.lobby.invite, () => invitation.draw({ code })),
          { icon: "phone" },
        ),
        button(menu.screen, `t/${code}/screen`, { icon: "screen" }),
        button(menu.how, `how/${game}?table=${code}`, { icon: "book" }),
        status !== "waiting" && downloadLink(visit.view, game_number),
        game_number > 1 &&
          button(menu.earlier, `t/${code}/replay?game=${game_number - 1}`, { icon: "chart" }),
      ),
      h("h3", null, menu.device),
      h(
        "div.settings",
        null,
        preference("sound"),
        "vibrate" in navigator && preference("vibration"),
      ),
      visit.isHost && hostSettings(visit, catalogue, close),
      h("p.note.for-keyboards", null, menu.keys),
    ];
  });
}

/**
 * @param {Visit} visit
 * @param {Catalogue} catalogue
 * @param {() => void} close
 */
function hostSettings(visit, catalogue, close) {
  const { menu } = words;
  const { settings, status } = visit.view;
  /** @param {object} body */
  const adjust = (body) => attempt(() => visit.send("settings", body));
  const pause = async () => (await adjust({ paused: !settings.paused })) && close();
  const end = async () => (await confirm(menu.end)) && attempt(() => visit.send("end").then(close));
  const remove = async () => {
    if (!(await confirm(menu.delete))) return;
    if (!(await attempt(() => visit.send("", undefined, "DELETE")))) return;
    forgetTable(visit.code);
    location.assign(document.baseURI);
  };
  /** @type {[string, Child][]} */
  const paces = catalogue.paces.map((pace) => [pace, words.paces[pace]]);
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
      toggle(menu.locked, menu.lockedNote, settings.locked, (locked) => adjust({ locked })),
    ),
    h(
      "div.tiles",
      null,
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
