// The list of players, and what can be done with each one's seat.

import { isolate } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { headStartsAt, specOf, withHeadStarts } from "../../kit/options.js";
import { avatar, botLevels, namesOf, shownName } from "../../kit/people.js";
import { edition } from "../../platform/edition.js";
import { button, segments, setting, toggle } from "../../ui/controls.js";
import { askName, attempt, openPanel, redrawPanels } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { everyoneAt } from "../client/seat-news.js";
import { Invitation } from "./invitation.js";
import { personButton } from "./person-button.js";

/** @typedef {import("../client/client.js").TableClient} TableClient */

/**
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {boolean} [isShared]
 */
export function peopleList(client, catalogue, isShared) {
  const { view } = client;
  const everyone = everyoneAt(view);
  const names = namesOf(everyone);
  const mayReorder = !isShared && client.isHost && view.status === "waiting";

  /** @param {number} place */
  function moveUp(place) {
    const players = view.seats.map(({ id }) => id);
    players.splice(place - 1, 0, ...players.splice(place, 1));
    return attempt(() => client.send("reorder", { players }));
  }

  const rows = everyone.map((seat, place) => {
    const mayManage = !isShared && (client.isHost || client.owns(seat));
    return h(
      "li.person",
      { key: `person-${seat.id}` },
      mayManage ? personButton(() => partyAt(client, catalogue), seat) : avatar(everyone, seat),
      h(
        "span.caption",
        null,
        h("bdi.name", null, shownName(everyone, seat)),
        h("small", null, describe(client, seat, isShared)),
      ),
      mayReorder &&
        place > 0 &&
        button(messages.people.moveUp({ name: names[place] }), () => moveUp(place), {
          icon: "up",
          iconOnly: true,
          look: "quiet",
          key: `up-${seat.id}`,
        }),
      mayManage &&
        button(
          messages.people.manage({ name: names[place] }),
          () => manage(client, catalogue, seat),
          {
            icon: "pencil",
            iconOnly: true,
            look: "quiet",
            key: `manage-${seat.id}`,
          },
        ),
    );
  });
  return h("ol.people", null, rows);
}

/** @type {(client: TableClient, catalogue: Catalogue) => Party} */
function partyAt(client, catalogue) {
  const { view } = client;
  const [game, seats] = [specOf(catalogue, view), everyoneAt(view)];
  const setHeadStarts = (/** @type {number[]} */ numbers) =>
    attempt(() => client.send("settings", { rules: withHeadStarts(game, view.rules, numbers) }));
  return {
    game,
    seats,
    rules: view.rules,
    headStarts: headStartsAt(view),
    setHeadStarts: client.isHost && view.status === "waiting" ? setHeadStarts : null,
    setSums: ({ id }, sums) => attempt(() => client.send("set_sums", { player: id, sums })),
    setAvatar: ({ id }, avatar) =>
      attempt(() => client.send("choose_avatar", { player: id, avatar })),
  };
}

/**
 * @param {TableClient} client
 * @param {Seat} seat
 * @param {boolean} [isShared]
 */
function describe(client, seat, isShared) {
  const { view } = client;
  const headStart = headStartsAt(view)[view.seats.indexOf(seat)];
  const notes = [
    headStart &&
      messages.headStart.is({ amount: messages.games[view.game].headStart({ count: headStart }) }),
    seat.sums && messages.people.doesSums,
    seat.helped && messages.people.hadHelp,
    seat.bot && messages.bots[seat.bot],
    !seat.bot && seat.device !== seat.owner && messages.table.hostPlays,
    edition.hasServer && seat.id === view.host_player && messages.table.host,
    edition.hasServer && !isShared && client.owns(seat) && messages.table.thisDevice,
    view.next_game.includes(seat) && messages.table.nextGame,
    seat.wins > 0 && messages.wins(seat),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * @param {TableClient} client
 * @param {Catalogue} catalogue
 * @param {Seat} seat
 */
function manage(client, catalogue, seat) {
  const player = seat.id;
  const isSeated = client.view.seats.includes(seat);
  const mayStandIn = client.isHost && isSeated;
  const isLent = seat.owner !== null && seat.device !== seat.owner;
  const shown = shownName(everyoneAt(client.view), seat);

  openPanel(isolate(shown), ({ close }) => {
    /** @param {() => unknown} action */
    const closing = (action) => () => {
      close();
      action();
    };
    /** @param {RequestArguments} body */
    const standIn = (body) =>
      attempt(() => client.send("stand_in", { player, ...body }).then(close));
    const rename = () =>
      askName(messages.people.rename, shown, async (name) => {
        if (name === shown) return;
        await client.send("rename", { player, name });
      });
    const remove = () => {
      client.removed.add(player);
      return attempt(() => client.send("remove", { player }).then(close));
    };
    const makeHost = () => attempt(() => client.send("make_host", { player }).then(close));
    const levels = botLevels(catalogue);
    return h(
      "div.stack",
      null,
      button(messages.people.rename, closing(rename), { icon: "pencil" }),
      edition.hasServer &&
        button(
          messages.people.handOver,
          closing(() => handOver(client, seat)),
          { icon: "phone" },
        ),
      edition.hasServer &&
        client.isHost &&
        seat.owner !== null &&
        player !== client.view.host_player &&
        button(messages.people.makeHost, makeHost, { icon: "star" }),
      mayStandIn &&
        isLent &&
        button(messages.people.giveBack, () => standIn({ who: "owner" }), { icon: "undo" }),
      mayStandIn &&
        seat.device !== client.device &&
        button(messages.people.takeOver, () => standIn({ who: "host" }), { icon: "people" }),
      mayStandIn &&
        setting(
          messages.people.toBot,
          null,
          segments(messages.people.toBot, levels, seat.bot ?? "", (level) =>
            standIn({ who: "bot", level }),
          ),
        ),
      (!isSeated || client.view.status === "waiting") &&
        button(messages.people.remove, remove, { icon: "bin", look: "danger" }),
    );
  });
}

/**
 * @param {TableClient} client
 * @param {Seat} seat
 */
function handOver(client, seat) {
  const everyone = everyoneAt(client.view);
  const name = namesOf(everyone)[everyone.findIndex(({ id }) => id === seat.id)];
  let withRole = seat.id === client.view.host_player;
  /** Each key replaces the last, so they are asked for in turn. @type {Promise<unknown>} */
  let asked = Promise.resolve();
  let link = newLink();

  function newLink() {
    const offer = { player: seat.id, with_role: withRole };
    const links = asked.then(() => client.insist("hand_over", offer));
    asked = links.catch(() => {});
    const made = new Invitation(() => links, redrawPanels);
    made.fetchOnce();
    return made;
  }

  openPanel(messages.people.handOver, ({ close, redraw }) => {
    const isTaken = everyoneAt(client.view).some(
      ({ id, owner }) => id === seat.id && owner !== seat.owner,
    );
    if (isTaken) close();
    const setRole = (/** @type {boolean} */ isOn) => {
      withRole = isOn;
      link = newLink();
      redraw();
    };
    return [
      h("p", null, messages.people.handOverNote({ name })),
      seat.id === client.view.host_player &&
        toggle(messages.people.roleGoesToo, null, withRole, setRole),
      link.draw(),
    ];
  });
}
