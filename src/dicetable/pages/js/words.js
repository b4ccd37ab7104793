// Every word that the pages show or speak, but for the refusals in generated/refusals.js.
// Each entry is a whole sentence or label, so that another language can order it its own way.

/** @type {(count: number, one: string, many?: string) => string} */
const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
/** @param {string[]} items */
const list = (items) => new Intl.ListFormat("en-GB").format(items);
/** @param {string[]} items */
const choice = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
/** @param {number} rank */
const rank = (rank) => ({ 11: "J", 12: "Q" })[rank] ?? String(rank);
/** @param {number} value */
const rankName = (value) => ({ 11: "jack", 12: "queen" })[value] ?? String(value);
/** @type {(value: number, digits: number) => string} */
const signed = (value, digits) =>
  value
    .toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: digits })
    .replace("-", "−");
/** @param {number} odds As a count of games, since a percentage reads as a mark. */
const games = (odds) =>
  odds < 0.5
    ? `1 game in ${Math.round(1 / odds).toLocaleString("en")}`
    : `${Math.round(odds * 10)} games out of 10`;
/** @param {number[]} points */
const bonuses = (points) => choice(points.map(String));
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** @typedef {Record<string, string>} Names */
/** @typedef {(name: string) => string} OfName */
/** @typedef {(number: number) => string} OfNumber */
/** @typedef {(name: string, number: number) => string} OfNameAndNumber */

export const words = {
  language: "en",
  product: "dicetable",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  done: "Done",
  name: "Name",
  erase: "Erase",
  sorry: "That didn’t work",
  copyByHand: "It is selected. Copy it from there.",
  tryAgain: "Try again",
  backToTable: "Back to the table",
  failed: "This page could not be shown. Reload it, or try a newer browser.",
  list,
  choice,
  /** @type {OfName} */
  quote: (text) => `"${text}"`,
  /** What was given in place of a value. */
  given: { list: "a list", object: "an object" },
  rank,
  /** @type {OfNumber} */
  wins: (wins) => count(wins, "win"),

  /** By reason, or by code and reason: the page's own refusals, and those that it words otherwise than generated/refusals.js. @type {Names} */
  refusals: {
    unreachable:
      "The table can’t be reached. Check the Wi-Fi, and that dicetable is still running.",
    file_too_large: "That file is too large to be a game record.",
    no_storage: "This browser blocks site data, so it can’t keep a seat. Allow it for this site.",
    engine_unsupported:
      "This browser can’t run dicetable. Update it, or try Chrome, Firefox or Safari.",
    engine_not_fetched:
      "dicetable hasn’t finished downloading. Check the connection, and try again.",
    engine_stopped: "dicetable had to start again. Every move that you saw is saved.",
    expert_as_casual:
      "The expert isn’t ready, and plays as Casual until it is. It may need the network once.",
    table_gone: "This game is no longer on this device.",
    needs_link:
      "A code works only at its own server. Paste the table’s whole link, or scan its QR code.",
    link_cut: "This link has lost its end. Copy the whole of it, or scan its QR code.",
    not_in_book: "That game is not in this device’s record book.",
    not_a_house_file: "That is not a file from “Save everything”. Nothing was changed.",
    house_file_damaged:
      "That file is damaged. Nothing was changed. Save it again on the old device.",
    house_file_too_new: "That file is from a newer dicetable. Update this one, and try again.",
    no_such_rules: "There is no game of that name.",
    no_such_table: "There is no table with that code. Check it, or start a new game.",
    "bad_request name_taken": "Someone is already called {name:quoted}. Choose another name.",
    name_taken: "Two players can’t have the same name. Choose another.",
    table_full: "This table is full. You can still watch.",
    table_locked: "The host has locked this table. Ask them to let you in.",
    too_many_for_game: "{game:title} seats only {most}. Remove some players first.",
    not_your_turn: "It isn’t your turn.",
    stale_version: "The table has moved on. Have another look.",
    too_few_to_start: "This game needs another player. Add a person or a bot.",
    no_game_yet: "This game needs another player. Add a person or a bot.",
    hints_off: "Hints are switched off at this table.",
    json_invalid: "This is not valid JSON at line {line}, column {column}.",
    player_count:
      "{game:title} needs {least} to {most} players; this game has {given} {given:player|players}.",
  },
  /** @type {(position: number, move: string, why: string) => string} `why` is a whole sentence. */
  inRecord: (position, move, why) => `Move ${position}, ${move}: ${why}`,

  /** @type {Record<string, {title: string, blurb: string, progress: string, headStartNote: string, headStart: OfNumber, headStartMark: OfNumber}>} */
  games: {
    lumps: {
      title: "Lumps",
      blurb: "Eight dice. Keep, rethrow, race to 100.",
      progress: "Scores",
      headStartNote: "Points before the first throw.",
      headStart: (points) => count(points, "point"),
      headStartMark: (points) => `+${points}`,
    },
    cards: {
      title: "Dice & Cards",
      blurb: "Two dice. Shed your ten cards first.",
      progress: "Cards left",
      headStartNote: "So many cards fewer are dealt.",
      headStart: (cards) => `${count(cards, "card")} fewer`,
      headStartMark: (cards) => `−${cards}`,
    },
  },
  /** @type {Names} */
  levels: { beginner: "Beginner", casual: "Casual", expert: "Expert" },
  /** @type {Names} */
  bots: { beginner: "Beginner bot", casual: "Casual bot", expert: "Expert bot" },
  /** @type {Names} */
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },

  home: {
    link: "Home",
    tagline: "Pull up a chair. The dice are warm.",
    chooseGame: "Choose a game",
    who: "Who’s playing?",
    where: "Where you play",
    here: "On this screen",
    phones: "On our phones",
    phonesNote:
      "You’ll get a code and a QR code for the others. Leave the name empty to only host.",
    needsServer: "Everyone plays on this screen. “On our phones” needs a dicetable server.",
    yourName: "Your name",
    /** @type {OfNumber} */
    player: (number) => `Player ${number}`,
    anotherName: "Add a name, or paste a list",
    /** @type {(names: string[]) => string} */
    leftOut: (names) =>
      `There is no seat for ${names.length > 3 ? `${names.length} of them` : list(names)}.`,
    addBot: "Add a bot",
    bot: "Bot",
    level: "Bot level",
    /** @type {OfName} */
    remove: (name) => `Remove ${name}`,
    options: "Options",
    /** @type {OfNumber} */
    optionsChanged: (changes) => `Options (${changes})`,
    realDice: "We have real dice",
    realDiceNote: "You throw; this keeps the score.",
    play: "Play",
    playAlone: "Play solitaire",
    playBot: "Play against a bot",
    openTable: "Open the table",
    joinTitle: "Got a code?",
    code: "Table code",
    invited: "Invited to a table?",
    tableLink: "Its link",
    join: "Join",
    unfinished: "Carry on",
    /** @type {OfName} */
    carryOn: (table) => `Carry on: ${table}`,
    comeBack: "Every day, and every game",
    recent: "Recent games",
    showMore: "Show more",
    nobody: "Nobody seated yet",
    waiting: "Not started",
    ended: "Ended early",
    finished: "Finished",
    unavailable: "Can’t be opened just now",
    /** @type {OfName} */
    notARecord: (why) => `That file can’t be opened as a game. ${why}`,
    upload: "Open a saved game",
    paper: "Print a Lumps score sheet",
    /** @type {OfName} */
    howTo: (game) => `How to play ${game}`,
  },

  person: {
    /** @type {OfName} */
    open: (name) => `${name}: sums, head start and picture`,
    /** @type {OfName} */
    openBot: (name) => `${name}: head start`,
    sums: "I do the sums",
    sumsNote: "Add up the dice yourself. A wrong answer costs nothing.",
    picture: "Picture",
    /** @type {Names} */
    avatars: {
      fox: "Fox",
      owl: "Owl",
      penguin: "Penguin",
      frog: "Frog",
      rabbit: "Rabbit",
      lion: "Lion",
      panda: "Panda",
      pig: "Pig",
      cat: "Cat",
      octopus: "Octopus",
      bear: "Bear",
      chick: "Chick",
      dog: "Dog",
      snowman: "Snowman",
      mouse: "Mouse",
      reindeer: "Reindeer",
    },
  },

  headStart: {
    label: "Head start",
    less: "Less head start",
    more: "More head start",
    /** @type {OfName} */
    is: (amount) => `head start: ${amount}`,
    /** @type {(name: string, amount: string) => string} */
    of: (name, amount) => `Head start for ${name}: ${amount}`,
    several: "Head starts",
  },

  fair: {
    title: "Make it fair",
    /** @type {OfName} */
    playsLike: (name) => `${name} plays like`,
    either: "We take turns to start",
    eitherNote: "Fair over a draw, or an evening.",
    /** @type {OfName} */
    firstNote: (name) => `Off: one game, which ${name} starts.`,
    alreadyEven: "It is as even as it can be, with no head start.",
    chances: "Estimated chances to win",
    without: "Estimated chances without it",
    with: "And with it",
    /** @type {(name: string, chance: string) => string} */
    rematch: (name, chance) => `In a rematch ${name} would start, and win ${chance}.`,
    /** @type {(name: string, first: string, second: string) => string} */
    eachWay: (name, first, second) =>
      `${name} wins ${first} going first, and ${second} going second.`,
    use: "Use this",
  },

  draw: {
    title: "Draw for who starts",
    andStart: "Start with a draw for who goes first",
    note: "A die each, and the highest goes first.",
    /** @type {OfName} */
    starts: (name) => `${name} starts!`,
  },

  sums: {
    /** @type {OfName} */
    heading: (name) => `${name}’s sum`,
    right: "That’s right!",
    /** @type {OfName} */
    group: (group) => `What do ${group} score?`,
    /** @type {(steps: number[]) => string} */
    groupCounted: (steps) => `Start at 0, and count in ${steps[1]}s: ${steps.join(", ")}.`,
    /** @type {(dice: number[]) => string} */
    whichCard: ([one, other]) => `Which card do ${one} and ${other} make?`,
    /** @type {(dice: number[]) => string} */
    passedCard: ([one, other]) => `${one} and ${other} come to you. Which card?`,
    /** @type {(dice: number[], isPair: boolean) => string} */
    pipsCounted([one, other], isPair) {
      const onward = Array.from({ length: other }, (_, step) => one + step + 1);
      if (isPair) return `Doubles can shed two cards that match the dice: two ${one}s.`;
      return `Count on from ${one}: ${onward.join(", ")}.`;
    },
    cannotGo: "Can’t go",
    findIt: "Tap your card",
    /** @type {(name: string, right: number, asked: number) => string} */
    tally: (name, right, asked) =>
      `${name} got ${right} of ${count(asked, "sum")} right first time.`,
  },

  daily: {
    title: "Daily game",
    /** @type {OfName} */
    note: (date) =>
      `One game of Lumps on your own, with the same dice as everybody else gets on ${date}. Your first try counts.`,
    seeResult: "See how it went",
    another: "Play on",
    /** @type {OfName} */
    heading: (date) => `dicetable daily Lumps, ${date}`,
    /** @type {(turns: number, expert: number | null) => string} */
    turns: (turns, expert) => count(turns, "turn") + (expert ? ` (the expert: ${expert})` : ""),
    /** @type {OfNumber} */
    streakOf: (days) => `Daily streak: ${count(days, "day")}`,
    practice: "Practice: not the first try",
    helped: "With help",
    share: "Share",
    copy: "Copy",
    copied: "Copied.",
  },

  book: {
    title: "Record book",
    back: "Back to the record book",
    empty: "Every game that you finish on this device goes in here.",
    /** @type {OfName} */
    behind: (why) => `The latest games may be missing. ${why}`,
    wins: "Who has won most",
    /** @type {(game: string, wins: number, games: number) => string} */
    atGame: (game, wins, games) => `${game} ${wins} of ${games}`,
    /** @type {(wins: number, losses: number, rival: string) => string} */
    against: (wins, losses, rival) => `${wins}–${losses} against ${rival}`,
    rivals: "Won and lost",
    /** @type {OfNumber} */
    ownBest: (points) => `Best turn: ${count(points, "point")}.`,
    merge: "The same person?",
    /** @type {OfName} */
    mergeNote: (name) => `Tap another name to count its games as ${name}’s.`,
    /** @type {OfName} */
    part: (name) => `${name} is someone else`,
    records: "Records",
    /** @type {Record<string, {title: string, held: OfNameAndNumber}>} */
    feats: {
      best_turns: {
        title: "Best turn",
        held: (name, points) => `${name}: ${count(points, "point")}`,
      },
      streaks: {
        title: "Longest winning streak",
        held: (name, wins) => `${name}: ${count(wins, "win")}`,
      },
      solitaires: {
        title: "Fastest solitaire",
        held: (name, turns) => `${name}: ${count(turns, "turn")}`,
      },
    },
    fairness:
      "A game with hints sets no record for anyone, nor does practice. A head start sets no streak or solitaire record. Real dice have records of their own.",
    marks: {
      daily: "Daily game",
      practice: "Practice",
      headStart: "Head start",
      realDice: "Real dice",
      hints: "Hints",
    },
    winsTrend: "Wins, game by game",
    turnTrend: "Best turn in a game, averaged over the last five",
    /** @type {OfNumber} */
    games: (games) => `Every game (${games})`,
    undated: "No date",
    unfinished: "Not finished",
    /** @type {OfNameAndNumber} */
    tookTurns: (name, turns) => `${name} took ${count(turns, "turn")}`,
    /** @type {OfNumber} */
    players: (players) => count(players, "player"),
    remove: {
      title: "Take it out of the book",
      text: "It will count for nothing on this device.",
      yes: "Take it out",
    },
  },

  house: {
    title: "Moving to a new phone?",
    note: "One file carries this device’s games, people and settings. It gives nobody a seat at your tables.",
    save: "Save everything to a file",
    read: "Read such a file",
    reading: "Reading…",
    /** @type {(added: number, games: number) => string} */
    done: (added, games) => `The file holds ${count(games, "game")}. New to this device: ${added}.`,
  },

  offline: {
    title: "Keep it on this device",
    starting: "Getting the dice out…",
    status: {
      ready: "Ready to play offline.",
      fetching: "Getting ready to play offline…",
      failed: "Go online to finish getting ready for offline play.",
      unavailable: "Offline play needs https, and no private window.",
    },
    keep: "A browser that runs short of space may clear your games. To keep them, install this or add it to the home screen.",
    keepOnSafari:
      "Safari clears your games after seven days without a visit. To keep them, tap Share, then Add to Home Screen, and play from there.",
    install: "Install",
    licences: "Licences",
  },

  options: {
    title: "Options",
    reset: "Back to the usual rules",
    /** @type {(least: number, most: number) => string} */
    range: (least, most) => `Type a whole number from ${least} to ${most}.`,
    /** @type {OfName} */
    isOn: (option) => `${option}: on`,
    /** @type {(option: string, value: string) => string} */
    isSetTo: (option, value) => `${option}: ${value}`,
    /** @type {Record<string, {label: string, note: string, choices?: Names, places?: string[]}>} */
    each: {
      target: { label: "Target", note: "The score to race to." },
      ending: {
        label: "Ending",
        note: [
          "First there: reach the target and you win.",
          "Knockout: once someone gets there, the lowest score leaves each round.",
          "Equal turns: once someone gets there, finish the round. The highest score wins.",
        ].join("\n"),
        choices: { first: "First there", elimination: "Knockout", equal_turns: "Equal turns" },
      },
      roll_again: {
        label: "Roll again",
        note: "When all eight dice score, bank them and go again.",
      },
      second_keep: {
        label: "After the second throw",
        note: "Keep two more dice, or just hold six in all.",
        choices: { two_more: "Two more", six_total: "Six in all" },
      },
      bonus_parity: { label: "Odd or even bonus", note: "For eight odd dice, or eight even." },
      bonus_run: {
        label: "Run bonus",
        note: "For 6, 7 and 8 numbers in a row.",
        places: ["Run bonus, 6 dice", "Run bonus, 7 dice", "Run bonus, 8 dice"],
      },
      bonus_kind: {
        label: "Alike bonus",
        note: "For 6, 7 and 8 dice that match.",
        places: ["Alike bonus, 6 dice", "Alike bonus, 7 dice", "Alike bonus, 8 dice"],
      },
      clean_slates: {
        label: "Clean slates",
        note: "How often in a turn you may pick up all eight again. Each uses up one of your three throws, and the dice that you had kept.",
      },
      desperation: {
        label: "Desperation",
        note: "Swap a finished turn for one last throw of all eight.",
        choices: { off: "Never", once: "Once a game", always: "Any turn" },
      },
      head_start: { label: "Head start", note: "" },
      hand_size: { label: "Cards each", note: "Fewer cards make a shorter game." },
      passed_doubles: {
        label: "Passed doubles",
        note: "What doubles can shed when they reach you from someone else.",
        choices: { total: "Only the total", both: "A pair too" },
      },
    },
  },

  lobby: {
    waiting: "Waiting to start",
    invite: "Scan to join",
    /** @type {OfName} */
    qr: (link) => `QR code for ${link}`,
    copy: "Copy link",
    copied: "Link copied.",
    otherAddress: "Won’t open? Try another address",
    onlyHere: "This address works only on this computer.",
    takeSeat: "Take a seat",
    join: "Join",
    /** @type {OfNumber} */
    seated: (players) => `At the table (${players})`,
    empty: "Nobody yet. Names appear here as people join.",
    addHere: "Add someone on this device",
    add: "Add a name",
    start: "Start the game",
    /** @type {OfNumber} */
    needMore: (more) => `Waiting for ${count(more, "more player")}`,
    hostStarts: "The host will start the game.",
    usualRules: "The usual rules.",
    carriedOn: "Everyone starts from the score that they had. Add or remove players, then start.",
    realDice: "Real dice",
  },

  table: {
    connecting: "Finding the table…",
    lost: "Connection lost. Reconnecting…",
    yourTurn: "Your turn",
    /** @type {OfName} */
    turnOf: (name) => `${name}’s turn`,
    /** @type {OfName} */
    waitingFor: (name) => `Waiting for ${name}…`,
    dealing: "The deal",
    spoken: {
      dealing: "The deal.",
      yourTurn: "Your turn.",
      /** @type {OfName} */
      turnOf: (name) => `${name}’s turn.`,
    },
    hostDeals: "The host is entering the deal.",
    paused: "The game is paused.",
    you: "you",
    host: "host",
    thisDevice: "this device",
    hostPlays: "played by the host",
    nextGame: "in the next game",
    players: "Players",
    board: "The table",
    controls: "Your move",
    watching: "You’re watching.",
    joinNext: "Play in the next game",
    queued: "You have a seat in the next game.",
    /** @type {OfName} */
    code: (code) => `Table ${code}`,
    sheet: "Score sheet",
    log: "What happened",
    noMoves: "Nothing yet.",
    undo: "Undo",
    /** @type {OfName} */
    undone: (what) => `The host took back a move: ${what}`,
    seatTaken: "The seat is yours.",
    findingSeat: "Finding your seat…",
    unanswered:
      "The table didn’t answer. Wait until it is back: if your move is there, it counted.",
  },

  news: {
    /** @type {OfName} */
    lentToBot: (name) => `A bot is playing for ${name}. Ask the host for the seat back.`,
    /** @type {OfName} */
    lentToHost: (name) => `The host is playing for ${name}. Ask the host for the seat back.`,
    /** @type {OfName} */
    givenBack: (name) => `${name}’s seat is yours again.`,
    /** @type {OfName} */
    moved: (name) => `${name}’s seat has moved to another device.`,
    /** @type {OfName} */
    removed: (name) => `The host removed ${name} from the table.`,
    placeGone: "Your place at this table was moved to another device, or removed.",
    locked: "The host has locked the table. Nobody else can take a seat.",
    unlocked: "The table is open to new players again.",
    youAreHost: "You are the host.",
    /** @type {OfName} */
    newHost: (name) => `${name} is now the host.`,
    hostMoved: "The host is now on another device.",
    deleted: {
      title: "This table has been deleted",
      text: "The host deleted it, or it had not been used for a long time.",
    },
  },

  correction: {
    /** @type {OfName} */
    open: (move) => `Correct: ${move}`,
    /** @type {(dropped: number) => {title: string, yes: string}} */
    question: (dropped) => ({
      title: "This changes what came after",
      yes: dropped ? "Correct and drop" : "Correct it",
    }),
    /** @type {(name: string, was: number, now: number) => string} */
    total: (name, was, now) => `${name} from ${was} to ${now}`,
    /** @type {(what: string, changes: string[]) => string} */
    totals: (what, changes) => `${what}: ${changes.join(", ")}.`,
    /** @type {OfName} */
    out: (name) => `${name} will be out.`,
    /** @type {OfName} */
    backIn: (name) => `${name} will be back in.`,
    /** @type {OfName} */
    notWinner: (name) => `${name} will no longer be the winner.`,
    /** @type {OfName} */
    winner: (name) => `${name} will win.`,
    /** @type {OfName} */
    turn: (name) => `It will be ${name}’s turn.`,
    reordered: "Later turns stay with their players, but come in another order.",
    /** @type {OfNumber} */
    dropped: (moves) =>
      `${count(moves, "later move")} could not have happened, and will be dropped:`,
  },

  keys: {
    title: "Keys",
    /** @type {(label: string, key: string) => string} */
    tip: (label, key) => `${label} (${key})`,
    always: [
      ["Enter", "Press the gold button"],
      ["?", "Hint"],
      ["S", "Score sheet and log"],
      ["N", "Sound"],
      ["M", "Menu"],
      ["K", "These keys"],
    ],
    /** @type {Record<string, string[][]>} */
    byGame: {
      lumps: [
        ["A – H", "Pick a die, or put it back; answer a sum"],
        ["L", "Pick all, or none"],
        ["X", "Clean slate, or desperation"],
      ],
      cards: [
        ["1, 2", "Choose how to use doubles"],
        ["A", "Auto-throw"],
        ["O", "How likely each card is"],
        ["2 – 0, J, Q, X", "In a sum: the card, or can’t go"],
      ],
    },
    real: [
      ["1 – 9, 0", "Type a value; 0 is ten"],
      ["Backspace", "Erase"],
      ["U", "Undo"],
    ],
  },

  result: {
    /** @type {OfName} */
    wins: (name) => `${name} wins!`,
    /** @type {OfName} */
    won: (name) => `${name} won`,
    ended: "The host ended this game.",
    /** @type {(tally: [string, number][]) => string} */
    tally: (tally) =>
      `Wins: ${tally.map(([name, wins]) => `${name} ${wins}`.replaceAll(" ", "\u00a0")).join(", ")}`,
    again: "Play again",
    hostRestarts: "The host can start another game.",
    lookBack: "Look back",
    change: "Change setup",
    /** @type {OfName} */
    switchTo: (game) => `Play ${game} instead`,
  },

  menu: {
    title: "Menu",
    invite: "Invite",
    people: "Players",
    screen: "Shared screen",
    how: "How to play",
    download: "Download record",
    earlier: "Earlier games",
    device: "On this device",
    sound: "Sound",
    speech: "Say turns and scores aloud",
    speechSample: "I’ll say whose turn it is.",
    vibration: "Buzz on my turn",
    forHost: "For the whole table",
    pace: "Pace",
    paceNote: "How quickly bots and auto-throw go.",
    hints: "Hints",
    hintsNote: "The light bulb shows the best moves.",
    chances: "Live chances",
    chancesNote: "Show everyone’s chance to win.",
    locked: "Lock the table",
    lockedNote: "Nobody else can take a seat.",
    pause: "Pause",
    resume: "Resume",
    carryOn: {
      title: "Carry on with other players",
      text: "This game stops, as nobody’s win. Add or remove players, and the next starts from these scores. If someone has reached the target, all scores come down alike.",
      yes: "Go on",
      look: "main",
    },
    end: { title: "End the game", text: "It stops here, with no winner.", yes: "End it" },
    delete: {
      title: "Delete the table",
      text: "The table and all its games go, for everyone. This can’t be undone.",
      yes: "Delete it",
    },
    becomeHost: "Become the host",
    hostAway: "The host has been away for a while.",
  },

  people: {
    /** @type {OfName} */
    manage: (name) => `Change ${name}’s seat`,
    /** @type {OfName} */
    moveUp: (name) => `Move ${name} up`,
    rename: "Change the name",
    remove: "Remove from the table",
    handOver: "Move to another phone",
    /** @type {OfName} */
    handOverNote: (name) => `Open this on the phone that will play for ${name}. It works once.`,
    toBot: "Let a bot play",
    takeOver: "Play it on this device",
    giveBack: "Give it back",
    makeHost: "Make them the host",
    roleGoesToo: "That phone becomes the host too",
  },

  replay: {
    title: "Look back",
    /** @type {OfNumber} */
    game: (number) => `Game ${number}`,
    /** @type {(at: number, moves: number) => string} */
    position: (at, moves) => `Move ${at} of ${moves}`,
    slider: "Move",
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    empty: "This game has no moves yet.",
  },

  coach: {
    hint: "Hint",
    thinking: "Thinking…",
    /** @type {(chance: number, digits: number) => string} Only a certainty reads 0% or 100%. */
    chance: (chance, digits) => {
      const [percent, step] = [chance * 100, 10 ** -digits];
      if (chance > 0 && percent < step / 2) return `<${step.toFixed(digits)}%`;
      if (chance < 1 && percent >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
      return `${Math.abs(percent).toFixed(digits)}%`;
    },
    /** @type {(turns: number, digits: number) => string} The figure alone. */
    turns: (turns, digits) => turns.toFixed(digits),
    /** By goal. @type {Record<string, OfName>} */
    worth: { win: (chance) => `wins ${chance}`, solitaire: (turns) => `needs ${turns} turns` },
    /** @type {Record<string, (figure: string, isExact: boolean) => string>} */
    live: {
      win: (chance, isExact) => (isExact || /^[<>]/.test(chance) ? chance : `~${chance}`),
      solitaire: (turns) => `on for ${turns} turns`,
    },
    /** By goal. @type {Record<string, {best: OfName, against(best: string, own: string): string, alreadyBest: OfName}>} */
    verdicts: {
      win: {
        best: (chance) => `The best move wins ${chance}.`,
        against: (best, own) => `The best move wins ${best}, against ${own} for your choice.`,
        alreadyBest: (chance) => `Your choice is the best: it wins ${chance}.`,
      },
      solitaire: {
        best: (turns) => `The best move needs ${turns} turns.`,
        against: (best, own) =>
          `The best move needs ${best} turns, against ${own} turns for your choice.`,
        alreadyBest: (turns) => `Your choice is the best: it needs ${turns} turns.`,
      },
    },
    tapOne: "Tap a move to take it.",
    exact: "The figures are exact, with perfect play from then on.",
    estimated: "The figures are estimates.",
    /** @type {OfName} */
    simulated: (margin) => `The figures are estimates, to within ${margin}.`,
  },

  why: {
    /** @type {(values: number[], dice: string[]) => string} */
    keep: (values, dice) => `Keep ${values.join(" ")}${dice.length ? ` (${dice.join(", ")})` : ""}`,
    /** @type {OfName} */
    best: (move) => `Best: ${move}.`,
    /** @type {OfName} */
    yours: (move) => `Yours: ${move}.`,
    /** @type {OfName} */
    nextBest: (move) => `Next best: ${move}.`,
    /** @type {Record<string, (chance: string, number: number) => string>} */
    aims: {
      run: (chance, length) =>
        `It makes a run${length ? ` of ${length}` : ""} ${chance} of the time.`,
      group: (chance, value) => `It goes for another ${value}, and gets one ${chance} of the time.`,
      odd: (chance) => `It ends all odd ${chance} of the time.`,
      even: (chance) => `It ends all even ${chance} of the time.`,
    },
    /** @type {OfNumber} */
    holds: (points) => `That holds ${count(points, "point")}.`,
    /** @type {OfNumber} */
    sure: (points) => `That is a sure ${points}.`,
    /** @type {OfNumber} */
    averages: (points) => `It ends with ${points.toFixed(1)} on average.`,
    same: "It averages about the same.",
    saferAndSame: "It is safer, and averages about the same.",
    /** @type {OfNumber} */
    less: (points) => `It averages ${points.toFixed(1)} points less.`,
    /** @type {OfNumber} */
    saferButLess: (points) => `It is safer, but averages ${points.toFixed(1)} points less.`,
    /** @type {OfNumber} */
    more: (points) =>
      `It averages ${points.toFixed(1)} points more, but not where these scores need them.`,
    /** @type {(points: number, best: string, other?: string) => string} */
    reach: (points, best, other) =>
      `The best gets the ${count(points, "point")} you need ${best} of the time${other ? `, against ${other}` : ""}.`,
    spreads: "How likely each score is",
    /** @type {OfNumber} */
    bestSpread: (points) => `Points with the best: ${points.toFixed(1)} on average`,
    /** @type {OfNumber} */
    yourSpread: (points) => `With yours: ${points.toFixed(1)} on average`,
    /** @type {OfNumber} */
    nextSpread: (points) => `With the next best: ${points.toFixed(1)} on average`,
    /** @type {(move: string, cards: number, ways: number) => string} */
    leaves: (move, cards, ways) =>
      `${move}, and ${count(cards, "card")} ${cards === 1 ? "is" : "are"} left. Then ${count(ways, "throw")} in 36 would shed again.`,
  },

  review: {
    working: "Working out what was luck…",
    /** @type {Names} */
    chart: { win: "Chance to win", solitaire: "Turns to expect" },
    /** @type {OfNumber} */
    figure: (turns) => String(Math.round(turns * 10) / 10),
    luckOrChoices: "Luck or choices?",
    /** @type {Names} */
    explained: {
      win: "How each chance to win rose and fell, summed over the game: by the dice, by one’s own choices, and by what the others did.",
      solitaire: "The turns that the dice saved or cost, and those that choices cost.",
    },
    luck: "Luck",
    choices: "Choices",
    others: "Others",
    error: "Estimate’s error",
    /** @type {Record<string, OfNumber>} */
    gain: {
      win: (gain) => `${signed(gain * 100, 1)}%`,
      solitaire: (gain) =>
        gain > 0 ? `saved ${gain.toFixed(2)}` : `cost ${Math.abs(gain).toFixed(2)}`,
    },
    costliest: "The costliest choices",
    flawless: "None: no choice gave anything away.",
    /** @type {OfNameAndNumber} */
    choice: (name, position) => `${name}, move ${position}`,
    /** @type {OfNumber} Only perfect play reads 100. */
    accuracy: (mark) => `Accuracy ${Math.floor(mark + 1e-9)}`,
    accuracyNote:
      "Accuracy is 100 for always making the best move, and 0 for doing no better than an average one. The dice play no part in it.",
    tryIt: "Try it again",
    /** @type {OfName} */
    trying: (name) => `${name}’s choice, again`,
    stopTrying: "Back to the game",
    verdict: "The verdict",
    show: "See the throw",
    played: "Played",
    better: "Better",
  },

  lumps: {
    /** @type {OfNumber} */
    round: (round) => `Round ${round}`,
    /** @type {OfNumber} */
    toTarget: (target) => `to ${target}`,
    /** By ending, once the target is reached. @type {Names} */
    closing: { elimination: "Lowest goes out", equal_turns: "Last round" },
    /** @type {OfNumber} */
    throwNumber: (number) => `throw ${number} of 3`,
    throw: "Throw the dice",
    /** @type {OfName} */
    throwFor: (name) => `${name}, throw!`,
    throwAgain: "Roll again!",
    /** @type {OfNumber} */
    throwRest: (dice) => `Throw ${count(dice, "die", "dice")}`,
    /** @type {OfNumber} */
    tapToKeep: (dice) => (dice ? `Tap at least ${dice} to keep` : "Tap any to keep"),
    /** @type {OfNumber} */
    keepMore: (more) => `Keep ${more} more`,
    /** @type {(kept: number, thrown: number) => string} */
    keepAndThrow: (kept, thrown) => `Keep ${kept}, throw ${thrown}`,
    /** @type {OfNumber} */
    keepNoneAndThrow: (thrown) => `Keep none, throw ${thrown}`,
    /** @type {(value: number, faces: number) => string} */
    valueOnDie: (value, faces) => `${value} on a d${faces}`,
    /** @type {(dice: string[]) => string} */
    keepThese: (dice) => `Keep ${dice.join(", ")}`,
    keepNoMore: "Keep no more",
    keepAll: "Keep all and score",
    chooseAll: "All",
    chooseNone: "None",
    cleanSlate: "Clean slate",
    /** @type {OfNumber} */
    stand: (points) => `Take ${count(points, "point")}`,
    desperation: "Desperation: rethrow all",
    unthrown: "Not thrown",
    kept: "Kept",
    thrown: "Thrown",
    /** @type {OfName} */
    soFar: (points) => `So far ${points}`,
    /** @type {OfName} */
    keptSoFar: (points) => `Kept so far ${points}`,
    keep: "Keep",
    nothing: "no matches",
    nothingKept: "nothing kept yet",
    pointsOnly: "entered as points",
    /** @type {(name: string, points: string) => string} */
    scored: (name, points) => `${name} scored ${points}`,
    opening: "Match dice to score.",
    out: "out",
    /** @type {OfNumber} */
    others: (players) => `+${players}`,
    /** @type {OfNumber} */
    othersSpoken: (players) => `${count(players, "more player")}: open the score sheet`,
    /** @type {(letter: string, faces: number, value: number | null) => string} */
    die: (letter, faces, value) =>
      `${value ?? "Not thrown"}, d${faces}, die ${letter.toUpperCase()}`,
    /** @param {Part} part */
    part: ({ kind, value, count }) =>
      ({
        group: `${NUMBERS[count]} ${value}s`,
        alike: `${NUMBERS[count]} alike`,
        run: `run ${value}–${value + count - 1}`,
        odd: "all odd",
        even: "all even",
      })[kind],
    /** @type {(part: string, points: string) => string} */
    partPoints: (part, points) => `${part} +${points}`,
    entry: {
      how: "How to enter the turn",
      /** @type {Names} */
      modes: { final: "Last dice", points: "Points", roll: "Each throw" },
      keypad: "Values",
      /** @type {OfNumber} */
      more: (dice) => `Tap in ${count(dice, "more die", "more dice")}`,
      all: "Tap in all 8 dice",
      /** @type {OfNumber} */
      nextDie: (faces) => `Tap in a d${faces}`,
      typePoints: "Tap in the points",
      /** @type {OfNumber} */
      score: (points) => `Score ${points}`,
      scoreThese: "Score these",
      tapInToAsk: "For a hint, tap in the throw that is on the table.",
      swap: "Is each number on the right die? Tap two to swap them.",
      cannotSwap: "That die has too few sides to show it.",
      askAboutIt: "Get the hint",
      confirmThrow: "That’s the throw",
    },
    sheet: {
      round: "Round",
      total: "Total",
      empty: "Scores appear here, round by round.",
      hint: "Tap a score to see its dice.",
      hostHint: "Tap a score to see it or correct it.",
      /** @type {OfNameAndNumber} */
      turn: (name, round) => `${name}, round ${round}`,
      corrected: "corrected",
      correct: "Correct this turn",
      earlier: "Earlier rounds",
    },
    tell: {
      /** @type {(name: string, values: number[]) => string} */
      threw: (name, values) => `${name} threw ${values.join(" ")}.`,
      /** @type {(name: string, values: number[]) => string} */
      kept: (name, values) => `${name} kept ${values.join(" ")}.`,
      /** @type {OfName} */
      keptNone: (name) => `${name} kept no more.`,
      /** @type {OfName} */
      cleanSlate: (name) => `${name} took a clean slate.`,
      /** @type {OfName} */
      desperation: (name) => `${name} risked a desperation throw.`,
      /** @type {(name: string, points: number, total: number) => string} */
      scored: (name, points, total) => `${name} scored ${points} and has ${total}.`,
      /** @type {(name: string, points: number, total: number, parts: string[]) => string} */
      scoredFor: (name, points, total, parts) =>
        `${name} scored ${points} (${parts.join(", ")}) and has ${total}.`,
      /** @type {(name: string, was: number, now: number) => string} */
      corrected: (name, was, now) =>
        `The host corrected a turn of ${name}’s from ${was} to ${now}.`,
      again: "Every die scored: roll again!",
      /** @type {OfName} */
      out: (name) => `${name} is out.`,
      /** @type {OfNameAndNumber} */
      reached: (name, target) => `${name} has reached ${target}!`,
      /** @type {Record<string, (names: string[]) => string>} */
      tied: {
        lowest: (names) =>
          `${names.length > 3 ? `${names.length} players` : list(names)} tie for lowest, so nobody is out.`,
        lead: (names) =>
          `${names.length > 3 ? `${names.length} players` : list(names)} tie for the lead: one more round!`,
      },
    },
    /** @type {(points: number, turns: number) => string} */
    finished: (points, turns) => `${count(points, "point")} in ${count(turns, "turn")}`,
    /** @type {Names} */
    grades: { champion: "Champion!", expert: "Expert!", novice: "Novice" },
    /** @type {Record<string, OfNumber>} */
    gradeOdds: {
      champion: (odds) => `Even a perfect player is a champion in only ${games(odds)}.`,
      expert: (odds) => `Even a perfect player is an expert in only ${games(odds)}.`,
      novice: (odds) => `Even a perfect player is a novice in ${games(odds)}.`,
    },
    ungraded: "Target reached!",
    /** @type {(options: string[]) => string} */
    whyUngraded: (options) => `No grade, as grades need the usual rule for ${list(options)}.`,
    bestYet: "A new personal best!",
    newBest: "A new personal best.",
    /** @type {OfNumber} */
    best: (turns) => `Your best with these options: ${count(turns, "turn")}.`,
    assisted: "A game with hints, a bot’s help or an upload sets no best.",
  },

  cards: {
    throw: "Throw the dice",
    /** @type {OfName} */
    throwFor: (name) => `${name}, throw!`,
    autoThrow: "Auto",
    autoThrowSpoken: "Auto-throw",
    /** @type {(cards: number[]) => string} */
    shed([card, pair]) {
      if (pair) return `Shed two ${rankName(card)}s`;
      return card === 8 ? "Shed an 8" : `Shed a ${rankName(card)}`;
    },
    /** @type {OfNumber} */
    left: (cards) => count(cards, "card"),
    /** @type {(cards: number[]) => string} */
    hand: (cards) => cards.map(rankName).join(", ") || "No cards",
    hands: "Hands",
    passed: "can’t use it",
    toWin: "One throw from winning:",
    odds: {
      title: "How likely?",
      /** @type {OfNumber} */
      ways: (ways) => `${ways} in 36`,
      /** @type {OfNameAndNumber} */
      any: (name, ways) =>
        `Two dice can fall in 36 ways, and ${ways} of them ${ways === 1 ? "makes" : "make"} a total that ${name} holds.`,
    },
    opening: "Throw a total that you hold, and shed that card.",
    /** @type {OfNumber} */
    rank: (value) => rankName(value),
    /** @type {(dice: number[]) => string} */
    dice: (dice) => dice.join(" and "),
    entry: {
      keypad: "Values",
      /** @type {OfNumber} */
      more: (dice) => (dice === 2 ? "Tap in both dice" : "Tap in the other die"),
      /** @type {OfNumber} */
      confirm: (total) => `Threw ${total}`,
      /** @type {OfNameAndNumber} */
      deal: (name, cards) => `Tap in ${count(cards, "more card")} for ${name}.`,
      dealt: "Check the hands against the table.",
      /** @type {OfNumber} */
      toGo: (cards) => `${count(cards, "card")} to go`,
      confirmDeal: "That’s the deal",
      dealForUs: "Deal for us",
      change: "Change a card",
      tapWrong: "Tap a card that is wrong.",
      /** @type {OfNameAndNumber} */
      cardOf: (name, card) => `${name}’s ${rankName(card)}`,
      /** @type {OfNameAndNumber} */
      shouldBe: (name, card) => `What should ${name}’s ${rankName(card)} be?`,
      correctThrow: "Correct this throw",
      correctChoice: "Correct this choice",
      /** @type {(name: string, dice: number[]) => string} */
      wasEntered: (name, dice) => `Entered for ${name}: ${dice.join(" + ")}`,
    },
    tell: {
      dealt: "The cards are dealt.",
      dealCorrected: "The host corrected the deal.",
      /** @type {OfName} */
      choiceCorrected: (told) => `The host corrected a choice: ${told}`,
      /** @type {(name: string, was: number[], now: number[]) => string} */
      corrected: (name, was, now) =>
        `The host corrected a throw of ${name}’s from ${was.join(" + ")} to ${now.join(" + ")}.`,
      /** @type {(name: string, dice: number[]) => string} */
      threw: (name, [one, other]) =>
        `${name} threw ${[one, "+", other, "=", one + other].join("\u00a0")}.`,
      /** @type {(name: string, dice: number[]) => string} */
      threwUnsummed: (name, [one, other]) => `${name} threw ${one}\u00a0+\u00a0${other}.`,
      lastCard: "Last card!",
      /** @type {(name: string, cards: number[]) => string} */
      needs: (name, [card, pair]) => `${name} wins with ${pair ? "double" : "a throw of"} ${card}.`,
      /** @type {(name: string, cards: number[]) => string} */
      shed(name, [card, pair]) {
        if (pair) return `${name} shed two ${rankName(card)}s.`;
        return card === 8 ? `${name} shed an 8.` : `${name} shed a ${rankName(card)}.`;
      },
      /** @type {OfName} */
      chooses: (name) => `Doubles! ${name} chooses.`,
      seven: "A seven: the dice move left.",
      nobody: "Nobody can use it.",
    },
  },

  how: {
    /** @type {OfName} */
    title: (game) => `How to play ${game}`,
    play: "Let’s play",
    atTable: "At this table",
    /**
     * Each section is a heading and its paragraphs. Given a table's `players`, it tells only of that table.
     * @type {Record<string, (rules: any, players: number | null) => Record<string, (string | false)[]>>}
     */
    sections: {
      lumps(rules, players) {
        const { target, ending, clean_slates: slates, desperation } = rules;
        const [isGeneral, isAlone] = [players === null, players === 1];
        const isRace = ending === "first" || isAlone;
        return {
          dice: [
            "Eight dice, one race",
            `Take turns making matches. ${isRace ? `The first to ${target} points wins.` : `The game comes to its end once someone has ${target} points.`} There are two dice each with 4, 6, 8 and 10 sides, and only the number on top matters.`,
          ],
          first: [
            "1. Throw all eight",
            "Keep four or more. A die you keep stays as it is for the rest of the turn.",
          ],
          second: [
            "2. Throw the rest",
            rules.second_keep === "two_more"
              ? "Keep at least two more. If only one or two were thrown, they all stay and the turn is over."
              : "Keep enough to hold six in all. If you hold six already, you need keep no more.",
          ],
          third: [
            "3. Throw what’s left",
            "Now all eight are scored, and the dice go to the player on your left. You can stop sooner by keeping everything.",
          ],
          scoring: [
            "What scores",
            "A pair is worth its number. Every further matching die adds that number again. A die with no match is worth nothing.",
          ],
          bonuses: [
            "Bonuses come on top",
            rules.bonus_run.some(Boolean) &&
              `Six, seven or eight numbers in a row earn ${bonuses(rules.bonus_run)}.`,
            rules.bonus_kind.some(Boolean) &&
              `Six, seven or eight dice alike earn ${bonuses(rules.bonus_kind)}.`,
            rules.bonus_parity > 0 && `Eight odd dice, or eight even, earn ${rules.bonus_parity}.`,
          ],
          endings: [
            isGeneral ? "Other ways to finish" : "How it ends",
            (isGeneral || (ending === "elimination" && !isAlone)) &&
              `Knockout: once someone reaches ${target}, finish the round and the lowest score leaves. Go on, round by round, until one player remains. If the lowest score is shared, nobody leaves.`,
            (isGeneral || (ending === "equal_turns" && !isAlone)) &&
              `Equal turns: once someone reaches ${target}, finish the round, and the highest score wins. A tie at the top means another round for all.`,
            (isGeneral || isAlone) &&
              `On your own: count your turns to ${target}. Under the usual rules, three or fewer makes you a champion, four or five an expert, and more a novice.`,
          ],
          extras: [
            isGeneral ? "Extras, under Options" : "Extras",
            (isGeneral || rules.roll_again) &&
              "Roll again: if every die scores, bank the points and take a fresh turn.",
            (isGeneral || slates > 0) &&
              `Clean slate${["", ", once a turn", ", twice a turn"][slates]}: in place of keeping, pick up all eight for your next throw. It costs you the dice that you had kept, and you get no extra throw. After your second throw you must hold at least six.`,
            (isGeneral || desperation !== "off") &&
              `Desperation${desperation === "once" ? ", once a game" : ""}: give up a finished turn for a single throw of all eight.`,
          ],
          rulings: [
            "Whose rules are these?",
            "Lumps is Continuum Games’ game, and this is an unofficial way to play it. Their sheet leaves some things open, so these are our rulings: which dice there are, how the bonuses work, ties in a knockout, what counts as a turn in solitaire, and when every die has scored. Equal turns, clean slates and desperation are house rules.",
          ],
        };
      },
      cards: (rules) => ({
        deal: [
          `${count(rules.hand_size, "card")} each, face up`,
          "Be the first to get rid of them all. There are no aces, sevens or kings. A jack counts 11 and a queen 12, and suits don’t matter.",
        ],
        shed: ["Throw two dice", "If you hold the total, shed that card and throw again."],
        pass: [
          "Can’t use it? It travels left",
          "The first player round the table who holds the total sheds it, takes the dice and throws next. If nobody does, the player on your left throws.",
        ],
        seven: ["Sevens", "No card is a seven, so a seven always sends the dice to your left."],
        doubles: [
          "Doubles",
          "Use the total as usual, or shed two cards that match the dice. If you can do either, you choose.",
          rules.passed_doubles === "both"
            ? "Doubles that reach you from someone else can shed a pair too."
            : "Doubles that reach you from someone else can shed only the total.",
        ],
        rulings: [
          "Whose rules are these?",
          "The printed rules leave some things open, so these are our rulings: one deck serves up to four players, you must shed if you can, and a pair needs both cards and is usually only for whoever threw the doubles. Smaller hands, and pairs from passed doubles, are our house rules.",
        ],
      }),
    },
    or: "or",
    /** @type {(parts: string[], points: number) => string} */
    scores: (parts, points) => `${parts.join(", ")}: ${count(points, "point")}`,
    /** @type {(values: number[], choices: string[]) => string} */
    shedding: (values, choices) => `Dice showing ${values.join(", ")}: ${choice(choices)}`,
    /** @type {(values: number[]) => string} */
    dice: (values) => `Dice showing ${values.join(", ")}`,
    /** @type {OfNumber} */
    kind: (faces) => `${faces} sides`,
  },

  paper: {
    title: "Lumps score sheet",
    print: "Print",
    player: "Name",
    columns: "In each box: this turn’s points, then the running total.",
    rules: [
      [
        "A turn",
        "Throw all eight and keep at least four. Throw the rest and keep at least two more. Throw what is left, then score all eight.",
      ],
      [
        "Matches",
        "A pair scores its number, and each further die adds it again: two 6s are 6, three 4s are 8, four 5s are 15.",
      ],
      [
        "Bonuses (our rulings)",
        "A run of 6, 7 or 8 numbers: 10, 20 or 30. Six, seven or eight alike: 10, 20 or 30. All odd or all even: 6.",
      ],
      [
        "Winning",
        "The first to 100 wins. Alone: up to 3 turns is champion, 4 or 5 expert, more is novice.",
      ],
    ],
  },
};
