// The stage before a game is chosen.

import { paint } from "../dom.js";
import { showEmblem } from "./emblem.js";
import { heading } from "./parts.js";

export const title = "";

export function show() {
  showEmblem("egg", "An egg in its nest");
  paint(
    "headline",
    heading,
    "Welcome",
    "Pull up a chair",
    "Speak, type or tap. The dice and the rules are looked after.",
  );
  paint("heroes", () => null);
  paint("notes", () => null);
}
