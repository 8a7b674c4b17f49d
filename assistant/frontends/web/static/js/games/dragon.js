// The Dragon's Egg: the place or the foe, everyone's dice, the exits and the clues.

import { hand } from "../dice.js";
import { counted, el, paint, upperFirst } from "../dom.js";
import { hasFigures } from "./books.js";
import { showEmblem } from "./emblem.js";
import { heading, heroCards } from "./parts.js";

export const title = "The Dragon’s Egg";

const FULL_HAND = 5;

export function show({ facts, phase, outcome, players, up, seat }) {
  const { foe, foe_full: full, foes, middle, place, exits, dice, sheets, clues, items } = facts;
  const { fortunes } = facts;
  if (outcome === "won") showEmblem("egg", "The dragon’s egg");
  else if (foe?.name === "dragon")
    showEmblem("dragon", "The dragon’s eye", { weariness: Math.max(0, 1 - foe.dice / full) });
  else if (foe) showEmblem("foe", "A shield and crossed swords");
  else if (outcome === "lost" || phase === "dungeon") showEmblem("dungeon", "A barred archway");
  else showEmblem("road", "A signpost with a lantern");
  if (outcome && phase !== "dungeon") paint("headline", ending, outcome, place);
  else if (foe) paint("headline", fight, place, foes, middle, fortunes?.dragon);
  else paint("headline", travel, phase, place, exits, items, fortunes?.days_to_spare);
  paint("heroes", heroes, { players: hasFigures(facts) ? [] : players, up, seat }, { dice, sheets });
  paint("notes", notes, clues, fortunes?.friends ?? [], fortunes?.enemies ?? []);
}

const ending = (outcome, place) =>
  outcome === "won"
    ? heading(place, "The egg is yours", "The dragon has flown.")
    : heading(place, "The dragon keeps her egg", "The quest is lost.");

function fight(place, foes, middle, dragon = "The dragon") {
  const called = ({ name }) => (name === "dragon" ? dragon : upperFirst(name));
  const pool = (foe) =>
    el("div.pool", foes.length > 1 && called(foe), hand(foe.dice, foe.full, "fiery"));
  return [
    heading(place || "A fight", foes.length > 1 ? `${foes.length} foes` : called(foes[0])),
    el("div.pools", foes.map(pool), el("div.pool.middle", "In the middle", hand(middle))),
  ];
}

const days = (spare) =>
  spare < 0 ? `${counted(-spare, "day", "days")} late` : `${counted(spare, "day", "days")} to spare`;

/** A room's place reads "dungeon: room". */
function travel(phase, place, exits, items, spare) {
  const [, dungeon, room] = (phase === "dungeon" && place.match(/(.*): (.*)/)) || [];
  const listed = (name, all) => all.length > 0 && el("p.detail", `${name}: ${all.join(", ")}`);
  return [
    heading(dungeon ?? "The quest", upperFirst(room ?? place), spare !== undefined && days(spare)),
    listed("Exits", exits),
    listed("Carrying", items),
  ];
}

export function particulars({ dice, sheets }, name) {
  const sheet = sheets[name] !== "nothing" && upperFirst(sheets[name]);
  const state = !dice[name] && el("b", "Out cold. ");
  return [hand(dice[name], FULL_HAND), (state || sheet) && el("p.aside", state, sheet)];
}

const heroes = (table, facts) => heroCards(table, (name) => particulars(facts, name));

const entries = (texts) => texts.map((text) => el("li", upperFirst(text)));
const folk = (title, names) => names.length > 0 && [el("h2", title), el("ul.items", entries(names))];

const notes = (clues, friends, enemies) => [
  clues.length > 0 && [el("h2", "Clues"), el("ol", { reversed: "" }, entries(clues).reverse())],
  folk("Friends", friends),
  folk("Enemies", enemies),
];
