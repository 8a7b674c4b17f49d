// The stage before a game is chosen.

import { paint } from "./dom.js";
import { showEmblem } from "./emblem.js";
import { heading, heroCards } from "./parts.js";

export const title = "";

export function show(table) {
  showEmblem("egg", "An egg in its nest");
  paint("headline", heading, "Welcome", "Pull up a chair", "Speak, type or tap. The dice and the rules are looked after.");
  paint("heroes", () => heroCards(table, () => null), table.players, table.taken, table.seat);
  paint("notes", () => null);
}
