// Pieces that every game's stage is made of.

import { el } from "../dom.js";

export const heading = (eyebrow, title, detail) => [
  eyebrow && el("p.eyebrow", eyebrow),
  el("h2", title),
  detail && el("p.detail", detail),
];

/** A card for each player, holding whatever describe(name) returns. */
export const heroCards = ({ players, up, seat }, describe) =>
  players.length > 0 &&
  el(
    players.length > 4 ? `ul.crowded.of-${players.length}` : "ul",
    players.map((name) =>
      el(
        name === up ? "li.hero.up" : "li.hero",
        name === up && el("span.badge", "Up now"),
        el("h3", name, name === seat && el("small", " you")),
        describe(name),
      ),
    ),
  );
