// The shapes that the server sends, and those that the pages pass among themselves.

type Child = Node | string | number | false | null | undefined | Child[];
type RuleValue = number | string | boolean | number[];
type RuleValues = Record<string, RuleValue>;

interface OptionSpec {
  name: string;
  kind: "number" | "numbers" | "choice" | "switch";
  default: RuleValue;
  least?: number;
  most?: number;
  choices?: string[];
}

interface GameSpec {
  name: string;
  fewest_players: number;
  most_players: number;
  options: OptionSpec[];
}

interface Catalogue {
  games: GameSpec[];
  bots: string[];
  paces: string[];
}

interface Seat {
  name: string;
  bot: string | null;
  id: number;
  device: number | null;
  owner: number | null;
  wins: number;
}

interface Part {
  kind: "group" | "alike" | "run" | "odd" | "even";
  value: number;
  count: number;
  points: number;
}

interface Score {
  points: number;
  parts: Part[];
}

interface ScoredTurn extends Score {
  seat: number;
  dice: number[] | null;
}

interface Throw {
  roller: number;
  dice: number[];
  seat: number | null;
  shed: number[];
}

interface TableEvent {
  position: number;
  seat: number;
  move: string;
  source?: "server" | "correction";
  thrown?: string[];
  values?: number[];
  scored?: ScoredTurn & { round: number; total: number; again: boolean };
  out?: number;
  throw?: Throw;
  offered?: number[];
}

interface ReplayEvent extends TableEvent {
  state: BaseState;
  board: unknown;
  standing: number[];
}

interface HistoryPage<E> {
  game_number: number;
  edition: number;
  players: string[];
  bots: (string | null)[];
  rules: RuleValues;
  opening: number[];
  moves: number;
  events: E[];
  next: number | null;
}

interface BaseState {
  turn: number | null;
  awaiting: string | null;
  winner: number | null;
}

interface View<State = any, Board = any> {
  code: string;
  game: string;
  rules: RuleValues;
  dice: "virtual" | "real";
  status: "waiting" | "playing" | "finished";
  version: number;
  revision: number;
  edition: number;
  game_number: number;
  seats: Seat[];
  next_game: Seat[];
  host: number;
  state: State;
  board: Board;
  legal: string[];
  dealing: boolean;
  may_undo: boolean;
  events: TableEvent[];
  moves: number;
  settings: { locked: boolean; paused: boolean; pace: string; hints: boolean; chances: boolean };
  ended: boolean;
  assisted: boolean;
  notice: {
    kind: "undone" | "corrected";
    edition: number;
    was: TableEvent;
    now?: TableEvent;
  } | null;
}

type LumpsView = View<
  BaseState & {
    scores: number[];
    turns: number[];
    out: number[];
    dice: (number | null)[];
    kept: string[];
    last: ScoredTurn | null;
  },
  {
    faces: number[];
    free: string[];
    keep_at_least: number | null;
    throws: number;
    so_far: Score;
    round: number;
    closing: boolean;
    grade: string | null;
  }
>;

type CardsView = View<
  BaseState & { hands: number[][]; last: Throw | null },
  {
    choices: { move: string; cards: number[] }[];
    ranks: number[];
    copies: number;
    pile: number[];
    dealt: number[][];
    offered: number[];
  }
>;

interface Link {
  link: string;
  qr: string;
}

interface Valued {
  move: string;
  value: number;
}

interface Reckoning {
  goal: string;
  exact: boolean;
  margin?: number | null;
}

interface Advice extends Reckoning {
  options: Valued[];
  chosen: Valued | null;
}

interface Outlook extends Reckoning {
  values: number[];
  grade_odds: Record<string, number> | null;
}

/** Only a choice has `value`, `best` and `best_value`. */
interface ReviewedMove extends Valued {
  position: number;
  seat: number;
  values: number[];
  best: string;
  best_value: number;
}

interface Review extends Reckoning {
  players: { luck: number; lost: number }[];
  opening: number[];
  moves: ReviewedMove[];
  costliest: number[];
}

/** What a board is given: the view to draw, and what this device may do about it. */
interface Stage<V = View> {
  view: V;
  /** The seats that this device plays. */
  mine: number[];
  /** The seat to call "you": that of a personal device which has just the one. */
  me: number | null;
  /** Where the page has a score sheet. */
  openSheet?: () => void;
  /** Whether the move that is due is this device's to make. */
  mayMove: boolean;
  /** Whether a move has just been sent, is still being shown, or cannot be sent. */
  busy: boolean;
  /** A few words to go with a seat, such as its chance to win. */
  seatNote(seat: number): string | null;
  move(move: string): void;
  /** Show the best moves beside `chosen`, and call `take` with one that the player picks. */
  hint(chosen: string | null, take: (move: string) => void): void;
  preview(move: string): Promise<Score>;
  redraw(): void;
}

interface Board {
  /** The players, the felt, the controls for this device's move, and any that stay between moves. */
  draw(): { scores?: Child; felt: Child; controls: Child; always?: Child };
  /** A line for the top of the page. */
  subtitle?(): string;
  /** Plays before `next` is drawn. */
  lead?(next: View, events: TableEvent[]): Promise<void>;
  /** Plays once it is drawn. */
  follow?(events: TableEvent[]): void;
}

interface SheetRequest {
  view: View;
  events: TableEvent[];
  /** Given only to someone who may correct a turn. */
  correct: ((position: number, move: string) => Promise<boolean>) | null;
  redraw(): void;
  preview(move: string): Promise<Score>;
}

/** All that the pages know of one game. */
interface GamePages {
  createBoard(stage: Stage): Board;
  /** What a move did, as a sentence or two. */
  tell(event: TableEvent, names: string[]): string;
  /** The result in a line, and perhaps more beneath it. */
  verdict(
    view: View,
    mine: number[],
    outlook?: Outlook | null,
  ): { headline: string; details: string[] };
  /** A choice that is open in `view`, as a small picture. */
  drawMove(view: View, move: string): Child;
  sheet?(request: SheetRequest): Child;
  /** Pictures for the sections of its How to play page. */
  illustrations(): Record<string, Child>;
  emblem(): Child;
}
