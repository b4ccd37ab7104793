// A round that everyone plays at once: who is still throwing, and then what each one scored.

import { series, signed } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { avatarAt, nameLabel, namesOf } from "../../kit/people.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { signal } from "../../ui/sound.js";
import { celebrate } from "./board.js";
import { newsOf, partName } from "./narration.js";
import { starsFor } from "./score-line.js";

// With its opening, a reveal stays within ten seconds, however many are playing.
const [ALL_MS, TURN_MS, NEWS_MS] = [7500, 900, 1400];
const MOST_IN_A_COLUMN = 12;

/** @type {Required<GamePages>["revealOf"]} */
export function revealOf(before, after, scorings) {
  const begins = scorings.map(({ seat }, at) => seat < scorings[at - 1]?.seat).lastIndexOf(true);
  const round = scorings.slice(Math.max(begins, 0));
  const turns = turnsIn(round);
  const name = (/** @type {number} */ seat) => namesOf(after.seats)[seat];
  /** @type {(shown: number) => number[]} */
  const scoresAt = (shown) =>
    /** @type {LumpsView} */ (after).state.scores.map(
      (total, seat) => total - (turns.slice(shown).find((one) => one.seat === seat)?.points ?? 0),
    );
  /** @type {(shown: number, turn: number, heading: () => string) => Partial<View>} */
  const showing = (shown, turn, heading) => ({
    state: { ...before.state, scores: scoresAt(shown), turn },
    reveal: { turns, shown },
    heading,
  });

  /** @type {RevealStep[]} */
  const closing = [];
  /** @type {(seat: number, heading: () => string, onShown?: () => void) => unknown} */
  const close = (seat, heading, onShown) =>
    closing.push({ shown: showing(turns.length, seat, heading), milliseconds: NEWS_MS, onShown });
  const [was, leader] = [0, turns.length].map((shown) => leaderOf(scoresAt(shown), turns));
  const takesLead = () => messages.together.takesLead({ name: name(Number(leader)) });
  if (leader !== null && leader !== was) close(leader, takesLead, () => signal("turn"));
  // A knockout or a tie comes with the round's last move.
  const { seat, out, tied, tied_for, position, move } = round[round.length - 1];
  const news = () => newsOf({ seat, out, tied, tied_for, position, move }, namesOf(after.seats));
  if (news()) close(out ?? tied?.[0] ?? seat, news);

  const weights = turns.map(({ stars }) => 1 + Math.sign(stars));
  // With no news, the whole list is left on show for a beat.
  weights[turns.length - 1] += Number(!closing.length);
  const beats = weights.reduce((sum, one) => sum + one);
  const beat = Math.min(TURN_MS, (ALL_MS - NEWS_MS * closing.length) / beats);
  const steps = turns.map(({ seat, points, stars }, at) => ({
    shown: showing(at + 1, seat, () =>
      messages.lumps.tell.scored({ name: name(seat), points, total: after.state.scores[seat] }),
    ),
    milliseconds: beat * weights[at],
    onShown: () => (stars ? celebrate(stars) : signal("throw")),
  }));
  return [...steps, ...closing];
}

/** Lowest first. A turn that rolled again has scored more than once. @type {(scorings: TableEvent[]) => RevealedTurn[]} */
function turnsIn(scorings) {
  const turns = [...new Set(scorings.map(({ seat }) => seat))].map((seat) => {
    const own = scorings.filter((event) => event.seat === seat);
    const parts = own.flatMap(({ scored }) => scored?.parts ?? []);
    return {
      seat,
      points: own.reduce((sum, { scored }) => sum + Number(scored?.points), 0),
      bonuses: parts.filter(({ kind }) => kind !== "group"),
      stars: Math.max(0, ...own.flatMap(starsFor)),
    };
  });
  return turns.sort((one, other) => one.points - other.points);
}

/** Null while the lead is shared. @type {(scores: number[], turns: RevealedTurn[]) => number | null} */
function leaderOf(scores, turns) {
  const [first, second] = turns.map(({ seat }) => seat).sort((a, b) => scores[b] - scores[a]);
  return second !== undefined && scores[first] > scores[second] ? first : null;
}

/** @type {(view: LumpsView, isCompact: boolean) => Child} */
export function drawRound(view, isCompact) {
  const rows = view.reveal ? revealed(view, view.reveal) : stillThrowing(view, isCompact);
  const columns = Math.ceil(rows.length / MOST_IN_A_COLUMN) || 1;
  const style = { "--rows": Math.ceil(rows.length / columns) || 1, "--columns": columns };
  return h("ol.round", { key: "round", classes: { compact: isCompact }, style }, rows);
}

/** @type {(view: View, seat: number, classes: Record<string, unknown>, more: Child) => HTMLElement} */
const row = (view, seat, classes, more) =>
  h(
    "li",
    { key: `round-${seat}`, classes },
    avatarAt(view, seat),
    nameLabel(view.seats, seat),
    more,
  );

/** The highest is at the top, so the list fills from below. @type {(view: View, reveal: NonNullable<View["reveal"]>) => Child[]} */
function revealed(view, { turns, shown }) {
  const rows = turns.map(({ seat, points, bonuses }, at) => {
    if (at >= shown) return h("li.covered", { key: `covered-${at}`, "aria-hidden": true }, "?");
    const bonus = bonuses.length > 0 && h("small", null, series(bonuses.map(partName)));
    const classes = { revealed: true, bonus, active: seat === view.state.turn };
    return row(view, seat, classes, [bonus, h("b", null, signed(points))]);
  });
  return rows.reverse();
}

/** A dot for each die tells how far a turn has come, and nothing of its points. @type {(view: LumpsView, isCompact: boolean) => Child[]} */
function stillThrowing(view, isCompact) {
  return (view.round ?? []).flatMap((entry, seat) => {
    const isDone = !entry?.awaiting && !view.waiting.some((one) => one.seat === seat);
    if (!entry || (isDone && isCompact)) return [];
    const dots = view.board.faces.map((_, die) =>
      h("i", { classes: { kept: !entry.awaiting || die < entry.kept.length } }),
    );
    const label = isDone ? messages.together.done : messages.together.busy;
    const mark = h(
      "span.dots",
      { role: "img", "aria-label": label },
      isDone ? icon("check") : dots,
    );
    return row(view, seat, { done: isDone }, mark);
  });
}
