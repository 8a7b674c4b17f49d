// Dice as pictures, each with its words.

import { counted, el, times, upperFirst } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MANY = 12; // more dice than this are drawn small
const MOST_FACES = 40;
const MOST_ROLLS = 3; // more are shown as results, without their dice

export function die(colour, face, { numeral = false, label = `${colour} ${face}` } = {}) {
  const marks = numeral
    ? String(face)
    : times(9, (n) => el(PIPS[face].includes(n) ? "i.pip" : "i"));
  const words = { role: "img", "aria-label": label.replace("plain ", "") };
  return el(`span.die.${colour}${numeral ? ".numeral" : ""}`, words, marks);
}

/** The dice in front of someone. Those lost from a full hand leave outlines. */
export function hand(count, full = count, kind = "plain") {
  const places = Math.max(count, full);
  return el(
    "p.hand",
    el(
      places > MANY ? "span.chips.many" : "span.chips",
      times(places, (n) => el(n < count ? `i.chip.${kind}` : "i.chip.lost")),
    ),
    el("b", counted(count, "die", "dice")),
  );
}

function faces({ light, dark, faces: plain, casual: numeral }, decides) {
  const dice = Object.entries({ light, dark, plain })
    .flatMap(([colour, shown]) => shown.map((face) => [colour, face]))
    .map(([colour, face], n) => n < MOST_FACES && die(colour, face, { numeral }))
    .map((drawn, n) => (n === decides ? el("span.decides", drawn, el("small", "decides")) : drawn));
  const more = dice.length > MOST_FACES && el("span", `and ${dice.length - MOST_FACES} more`);
  return el(dice.length > MANY / 2 ? "div.dice.many" : "div.dice", dice, more);
}

/** The rolls that lie on the table, each with the game's words for it. */
export function lastThrow(thrown) {
  const brief = thrown.length > MOST_ROLLS;
  const rolls = thrown.map(([roll, { title, result, decides }]) =>
    el(
      "figure.roll",
      el("figcaption", `${upperFirst(title)}: `, el("b", result)),
      !brief && faces(roll, decides),
    ),
  );
  return brief ? el("div.results", rolls) : rolls;
}
