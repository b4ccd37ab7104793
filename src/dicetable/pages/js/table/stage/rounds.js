// Rounds that everyone plays at once. The stage is given this device's own turns as if they were
// the game; and then, when the table has a whole round, each step of its reveal.

import { list } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { isComingOrGoing } from "../../kit/entries.js";
import { namesOf } from "../../kit/people.js";
import { heldBack } from "../../kit/waiting.js";
import { pause } from "../../platform/pause.js";
import { toast } from "../../ui/dialogs.js";

// Whoever finishes last sees their own dice land first.
const OPENING_MS = 1200;
/** By pace: the share of its full length that a reveal takes. @type {Record<string, number>} */
const SHARE = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };
const MOST_NAMED = 3;
const MOST_FETCHED = 500;

export class Rounds {
  /** While it is, the turn on show is out of date. */
  isFetching = false;
  #isFollowing = false;
  /** This device's turns by seat, and the news that each was fetched on. @type {Record<number, {news: string, turn: Api.Turn | null}>} */
  #fetched = {};

  /** @param {TableStage & {game: GamePages, update(): void, show(view: View): Promise<void>}} stage */
  constructor(stage) {
    this.stage = stage;
  }

  async follow() {
    const { stage } = this;
    if (this.#isFollowing) return stage.update();
    this.#isFollowing = true;
    for (let view; view !== stage.client.view;) {
      view = stage.client.view;
      const before = stage.view.whole;
      if (before?.edition === view.edition) await this.#tell(before, view);
      await stage.show(view.round && view.status === "playing" ? await this.#ownPart(view) : view);
    }
    this.#isFollowing = false;
  }

  /** Whoever has no move to make sees the round, under the turn that they have finished. @param {Child} felt */
  draw(felt) {
    const { view, game } = this.stage;
    const hasPlayed = view.events.length > 0;
    return view.heading && { felt: [hasPlayed && felt, game.drawRound?.(view, hasPlayed)] };
  }

  /** A shared phone plays its seats one after another. @param {View} view */
  async #ownPart(view) {
    const waitOf = (/** @type {number} */ seat) => view.waiting.find((one) => one.seat === seat);
    const mine = this.stage.client.seatsHeld(view).filter((seat) => view.round?.[seat]);
    const due = mine.find((seat) => view.round?.[seat]?.awaiting || waitOf(seat));
    const begun = mine.filter((seat) => seat <= (due ?? Infinity));
    const turns = await Promise.all(begun.map((seat) => this.#turnOf(view, seat, waitOf(seat))));
    this.isFetching = false;
    const events = turns.flatMap((turn) => turn?.events ?? []);
    const ends = turns.map((turn) => turn?.events.at(-1)?.position ?? view.moves);
    const count = ends.reduce((sum, end) => sum + end - view.moves, 0);
    const [played, turn] = [withOwnMoves(view, events, count), turns.at(-1)];
    if (due === undefined || !turn) return idle(played);
    const { state, board, version, waiting } = turn;
    const own = { player: view.seats[due].id, version };
    const legal = view.legal.length ? board.moves : [];
    const moment = JSON.stringify([view.game_number, view.board.round, own, view.round?.[due]]);
    return heldBack({ ...played, state, board, legal, own, moment }, waiting[0]);
  }

  /** @type {(view: View, seat: number, wait?: Api.Waiting) => Promise<Api.Turn | null>} */
  async #turnOf(view, seat, wait) {
    const news = JSON.stringify([view.edition, view.moves, view.round?.[seat], wait]);
    if (this.#fetched[seat]?.news !== news) {
      this.isFetching = true;
      const asking = this.stage.client.insist("own_turn", { player: view.seats[seat].id });
      // It is refused if the seat has gone meanwhile, and then another view follows.
      this.#fetched[seat] = { news, turn: await asking.catch(() => null) };
    }
    return this.#fetched[seat].turn;
  }

  /** Shows what the log has gained. @type {(before: View, view: View) => Promise<void>} */
  async #tell(before, view) {
    const { stage } = this;
    const latest = view.events.filter(({ position }) => position > before.moves);
    for (const event of latest.filter(isComingOrGoing))
      toast(stage.game.tell(event, namesOf(view.seats)));
    const [share, limit] = [SHARE[view.settings.pace], view.moves - before.moves];
    // A screen that has slept through many rounds just catches up.
    if (!share || document.hidden || limit > MOST_FETCHED || !latest.some((one) => one.scored))
      return;
    this.isFetching = true;
    const page = await stage.client
      .insist("events", { after: before.moves, limit })
      .catch(() => null);
    this.isFetching = false;
    if (page?.edition !== view.edition) return;
    const scorings = page.events.filter(({ scored }) => scored);
    const own = page.events.filter((one) => stage.mine.includes(one.seat) && !isComingOrGoing(one));
    const done = before.round?.map((entry) => entry && { ...entry, awaiting: null }) ?? null;
    const opening = idle(withOwnMoves({ ...before, round: done, waiting: [] }, own, own.length));
    const steps = stage.game.revealOf?.(before, view, scorings) ?? [];
    const base = { ...opening, seats: view.seats.map((seat, at) => before.seats[at] ?? seat) };
    await stage.show(opening);
    await pause(share * OPENING_MS);
    for (const [number, { shown, milliseconds, onShown }] of steps.entries()) {
      if (stage.client.signal.aborted || stage.client.view.edition !== view.edition) return;
      const moment = `${view.edition} reveal ${view.moves} ${number}`;
      await stage.show({ ...base, events: [], moves: view.moves, moment, ...shown });
      onShown?.();
      await pause(share * milliseconds);
    }
  }
}

/**
 * As if only this device's moves followed the last whole round.
 * @param {View} view
 * @param {TableEvent[]} events The latest of them.
 * @param {number} count
 * @returns {View}
 */
function withOwnMoves(view, events, count) {
  const moves = view.moves + count;
  const numbered = events.map((one, at) => ({ ...one, position: moves - events.length + at + 1 }));
  return { ...view, whole: view, moves, events: numbered };
}

/** For a device that has no move to make. Its `turn` is that of a person who has. @type {(view: View) => View} */
function idle(view) {
  const { seats, round, waiting } = view;
  const throwing = [...seats.keys()].filter((seat) => round?.[seat]?.awaiting);
  const late = [...new Set([...throwing, ...waiting.map(({ seat }) => seat)])];
  const turn = late.find((seat) => !seats[seat].bot) ?? late[0] ?? view.state.turn;
  const heading = () => {
    const { together } = messages;
    if (!late.length) return together.allDone;
    if (late.length > MOST_NAMED) return together.manyThrowing({ count: late.length });
    return together.throwing({ names: list(late.map((seat) => namesOf(seats)[seat])) });
  };
  return {
    ...view,
    state: { ...view.state, turn },
    movers: [],
    asked: waiting.find(({ seat }) => seat === turn),
    heading,
    moment: `${view.edition} idle ${view.board.round} ${view.events.length}`,
  };
}
