// Any other game, an installed one too: whose turn it is, and the latest notes. The books show the rest.

import { el, paint, upperFirst } from "../dom.js";
import { showEmblem } from "./emblem.js";
import { heading } from "./parts.js";

export const title = "";

export function show({ game, facts, outcome, players, up }) {
  if (up) showEmblem("foe", "A shield and crossed swords");
  else showEmblem("road", "A signpost with a lantern");
  const playing = up ? `${upperFirst(up)} is up` : "The story is yours";
  const news = outcome ? `The game is ${outcome}` : playing;
  paint("headline", heading, facts.system ?? `${game} game`, news, !up && players.join(", "));
  paint("heroes", () => null);
  paint("notes", notes, facts.notes ?? []);
}

const notes = (latest) =>
  latest.length > 0 && [
    el("h2", "Latest notes"),
    el(
      "ul.jottings",
      [...latest].reverse().map((note) => el("li", upperFirst(note))),
    ),
  ];
