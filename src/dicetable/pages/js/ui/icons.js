import { h } from "./dom.js";

const STROKES = {
  back: "M15 5 8 12l7 7",
  forward: "m9 5 7 7-7 7",
  first: "M17 5l-7 7 7 7M7 5v14",
  last: "m7 5 7 7-7 7M17 5v14",
  up: "m5 15 7-7 7 7",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  plus: "M12 5v14M5 12h14",
  check: "m5 13 5 5 9-11",
  sheet: "M5 4h14v16H5zM5 9h14M5 14h14M11 4v16",
  bot: "M5 9h14v10H5zM12 9V5M11 4.5h2M9 13v2M15 13v2M2.5 13v2M21.5 13v2",
  people: "M9 4.5a3.3 3.3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5c4 1 4 6 0 6.5M18 15c2 1 3 2.5 3 5",
  phone: "M7 3h10v18H7zM11 18h2",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  sliders: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  pause: "M9 5v14M15 5v14",
  play: "M7 4l13 8-13 8z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  minus: "M5 12h14",
  dice: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 7.6a.4.4 0 1 0 .01 0M16 7.6a.4.4 0 1 0 .01 0M12 11.6a.4.4 0 1 0 .01 0M8 15.6a.4.4 0 1 0 .01 0M16 15.6a.4.4 0 1 0 .01 0",
  rethrow: "M20 12a8 8 0 1 1-3-6.2M20 3v5h-5M9.5 10h.1M14 14.5h.1",
  all: "m2 13 4 5 8-11M12 17l1 1 9-11",
  tap: "M9 13V4.5a1.7 1.7 0 0 1 3.4 0V10l5.5 1.3c1.4.4 2 1.4 1.8 2.8L18.6 21H9.5L4.4 15c-1-1.5.9-3 2.2-1.8L9 15.5z",
  no: "M12 3a9 9 0 1 0 .01 0M6 6l12 12",
  odd: "M6 7a1 1 0 1 0 .01 0M6 15a1 1 0 1 0 .01 0M17 15a1 1 0 1 0 .01 0",
  even: "M6 7a1 1 0 1 0 .01 0M6 15a1 1 0 1 0 .01 0M17 15a1 1 0 1 0 .01 0M17 7a1 1 0 1 0 .01 0",
  run: "M3 20h5v-5h5v-5h5V5h3",
  crown: "M4 19 2.5 7l5.5 5 4-8 4 8 5.5-5L20 19z",
  scales: "M12 4v16M7 20h10M5 7h14M2 14l3-7 3 7zM16 14l3-7 3 7z",
  sums: "M4 7h6M7 4v6M14 14.5h6M14 19h6M18 4 6 20",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  soundOn: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M19 6c3 3 3 9 0 12",
  soundOff: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  odds: "M4 20v-4M8 20v-9M12 20V5M16 20v-9M20 20v-4",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5M12 15h.1",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.01M14 20v.01",
  globe: "M12 3a9 9 0 1 0 .01 0M3.5 9h17M3.5 15h17M12 3c-5.5 5-5.5 13 0 18M12 3c5.5 5 5.5 13 0 18",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
};

// These icons are mirrored in a right-to-left language.
const POINTING = ["back", "forward", "undo"];

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    {
      viewBox: "0 0 24 24",
      "aria-hidden": true,
      classes: { star: name === "star", pointing: POINTING.includes(name) },
    },
    h("path", { d: STROKES[name] }),
  );
}
