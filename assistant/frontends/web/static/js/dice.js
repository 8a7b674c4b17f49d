// Dice as pictures, each with its words.

import { counted, el, times, upperFirst } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_SHOWN = 24;

export function die(colour, face, { numeral = false, label = `${colour} ${face}` } = {}) {
  const marks = numeral
    ? String(face)
    : times(9, (n) => el(PIPS[face].includes(n) ? "i.pip" : "i"));
  const words = { role: "img", "aria-label": label.replace("plain ", "") };
  return el(`span.die.${colour}${numeral ? ".numeral" : ""}`, words, marks);
}

/** The dice in front of someone. Those lost from a full hand leave outlines. */
export function hand(count, full = count, kind = "plain") {
  const places = Math.min(Math.max(count, full), MOST_SHOWN);
  return el(
    "p.hand",
    el(
      "span.chips",
      times(places, (n) => el(n < count ? `i.chip.${kind}` : "i.chip.lost")),
    ),
    el("b", counted(count, "die", "dice")),
  );
}

function lightAndDark({ by, light, dark }) {
  const highest = Math.max(...light, ...dark);
  const colour = dark.includes(highest) ? "dark" : "light"; // a tie counts as dark
  const draw = (shade, faces) =>
    faces.map((face, n) =>
      shade === colour && n === faces.indexOf(highest)
        ? el("span.decides", die(shade, face), el("small", "decides"))
        : die(shade, face),
    );
  return figure(by, `${colour} ${highest}`, [draw("light", light), draw("dark", dark)]);
}

function plain({ by, faces, total, casual: numeral }) {
  const dice = faces.slice(0, MOST_SHOWN).map((face) => die("plain", face, { numeral }));
  return figure(by, total, [dice, faces.length > MOST_SHOWN && "…"]);
}

const figure = (by, result, dice) =>
  el(
    "figure.roll",
    el("figcaption", `${upperFirst(by)}: `, el("b", `${result}`)),
    el("div.dice", dice),
  );

/** Every roll of the last exchange that had any. */
export const lastThrow = (thrown) =>
  thrown?.rolls.map((roll) =>
    roll.light.length + roll.dark.length ? lightAndDark(roll) : plain(roll),
  );
