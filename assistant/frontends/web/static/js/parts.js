// Pieces that every game's stage is made of.

import { el } from "./dom.js";

export const heading = (eyebrow, title, detail) => [
  eyebrow && el("p.eyebrow", eyebrow),
  el("h2", title),
  detail && el("p.detail", detail),
];

/** A card for each player, holding whatever describe(name) returns. */
export const heroCards = ({ players, up, seat, taken }, describe) =>
  players.length > 0 &&
  el(
    "ul",
    players.map((name) =>
      el(
        name === up ? "li.hero.up" : "li.hero",
        name === up && el("span.badge", "Up now"),
        el("h3", name, taken.includes(name) && el("small", name === seat ? " you" : " on a phone")),
        describe(name),
      ),
    ),
  );
