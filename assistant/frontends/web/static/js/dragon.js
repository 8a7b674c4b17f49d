// The Dragon's Egg: the place or the foe, everyone's dice, the exits and the clues.

import { hand } from "./dice.js";
import { counted, el, paint, upperFirst } from "./dom.js";
import { showEmblem } from "./emblem.js";
import { button } from "./link.js";
import { heading, heroCards, isCrowded } from "./parts.js";

export const title = "The Dragon’s Egg";

const FULL_HAND = 5;

export function show({ facts, phase, outcome, players, up, seat }) {
  const { foe, foe_full: full, foes, middle, place, exits, dice, sheets, clues, items } = facts;
  if (outcome === "won") showEmblem("egg", "The dragon’s egg");
  else if (foe?.name === "dragon")
    showEmblem("dragon", "The dragon’s eye", { weariness: Math.max(0, 1 - foe.dice / full) });
  else if (foe) showEmblem("foe", "A shield and crossed swords");
  else if (outcome === "lost" || phase === "dungeon") showEmblem("dungeon", "A barred archway");
  else showEmblem("road", "A signpost with a lantern");
  if (outcome && phase !== "dungeon") paint("headline", ending, outcome, place);
  else if (foe) paint("headline", fight, place, foe, full, middle, facts.fortunes?.dragon);
  else paint("headline", travel, phase, place, exits);
  paint("heroes", heroes, { players, up, seat }, dice, sheets);
  paint("notes", notes, clues, items, foes?.slice(1) ?? [], facts.fortunes);
}

const ending = (outcome, place) =>
  outcome === "won"
    ? heading(place, "The egg is yours", "The dragon has flown.")
    : heading(place, "The dragon keeps her egg", "The quest is lost.");

const fight = (place, foe, full, middle, dragon = "The dragon") => [
  heading(place || "A fight", foe.name === "dragon" ? dragon : upperFirst(foe.name)),
  el("div.pools", hand(foe.dice, full, "fiery"), el("div.middle", "In the middle", hand(middle))),
];

/** A room's place reads "dungeon: room". */
function whereabouts(phase, place) {
  const [, dungeon, room] = (phase === "dungeon" && place.match(/(.*): (.*)/)) || [];
  return heading(dungeon ?? "The quest", upperFirst(room ?? place));
}

const travel = (phase, place, exits) => [
  whereabouts(phase, place),
  exits.length > 0 &&
    el(
      "div.choices.exits",
      { role: "group", "aria-label": "Exits" },
      el("span", "Exits"),
      exits.map((exit) => button(upperFirst(exit), { do: "say", text: `go ${exit}` })),
    ),
];

function heroes(table, dice, sheets) {
  const sheetOf = new Map(Object.entries(sheets));
  const hasRoom = (name) => (table.seat ? name === table.seat : !isCrowded(table.players));
  return heroCards(table, (name) => [
    hand(dice[name], FULL_HAND),
    dice[name]
      ? hasRoom(name) && el("p.aside", upperFirst(sheetOf.get(name) ?? ""))
      : el("p.aside", "Unconscious"),
  ]);
}

const list = (name, tag, entries) =>
  entries.length > 0 && [
    el("h2", name),
    el(
      tag,
      entries.map((entry) => el("li", upperFirst(entry))),
    ),
  ];

const days = (spare) =>
  spare < 0 ? `${counted(-spare, "day", "days")} late` : `${counted(spare, "day", "days")} to spare`;

const standing = ({ days_to_spare: spare, friends, enemies }) => [
  days(spare),
  ...friends.map((name) => `Friend: ${name}`),
  ...enemies.map((name) => `Enemy: ${name}`),
];

const notes = (clues, items, others, fortunes) => [
  list(
    "Other foes",
    "ul.items",
    others.filter((foe) => foe.dice).map((foe) => `${foe.name}: ${counted(foe.dice, "die", "dice")}`),
  ),
  list("Carrying", "ul.items", items),
  list("Clues", "ol", clues),
  list("The quest", "ul.items", fortunes ? standing(fortunes) : []),
];
