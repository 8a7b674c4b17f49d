// Egg of Gungyria: the egg, the scene and the heroes.

import { counted, el, paint, times, upperFirst } from "../dom.js";
import { showEmblem } from "./emblem.js";
import { heading, heroCards } from "./parts.js";

export const title = "Egg of Gungyria";

const STACKS = {
  unset: "no stack",
  set: "stack set",
  head: "stack in their head",
  dealt: "stack dealt",
};

export function show({ facts, phase, outcome, players, up, seat }) {
  const { hits, limit } = facts.egg;
  const cracks = { cracks: hits };
  if (outcome === "won")
    showEmblem("hatched", "The egg has hatched, and a bright bird rises from it", cracks);
  else if (hits >= limit)
    showEmblem("broken", "The egg has broken, and a shadow rises from it", cracks);
  else showEmblem("egg", `The egg, with ${counted(hits, "crack", "cracks")}`, cracks);
  paint("headline", headline, phase, outcome, facts.scene, facts.egg);
  paint("heroes", heroes, { players, up, seat }, phase, facts);
  paint("notes", () => null);
}

function headline(phase, outcome, scene, egg) {
  return [heading(...story(phase, outcome, scene)), meter(egg)];
}

function story(phase, outcome, scene) {
  const chapter = phase === "over" ? "The end" : "Epilogue";
  if (phase === "setup")
    return ["Setting out", "Gather the heroes", "Rank your skills and name your threats."];
  if (phase === "scene" && scene) {
    const player = scene.played_by && `Played by ${scene.played_by}`;
    return [
      scene.finished ? "Scene over" : "The scene",
      `${scene.hero} faces ${scene.threat}`,
      player,
    ];
  }
  if (outcome === "won") return [chapter, "The egg hatches", "A better age begins."];
  if (outcome === "lost") return [chapter, "The egg is broken", "Terrible things are born of it."];
  return ["The journey", "On the road home"];
}

function meter({ hits, limit }) {
  const notches = times(Math.min(limit, 40), (n) => el(n < hits ? "i.hit" : "i"));
  const words =
    hits > limit ? [el("b", `${hits}`), " hits"] : [el("b", `${hits}`), ` of ${limit} hits`];
  return el("p.meter", el("span.notches", notches), el("span", words));
}

function heroes(table, phase, { heroes, scene, stacks = {} }) {
  const stackOf = new Map(Object.entries(stacks));
  return heroCards(table, (name) => {
    const { name: hero, skills, threat, stack } = heroes[name];
    const tried = scene?.hero === name ? scene.tried : [];
    const skill = (word) =>
      el("li", tried.includes(word) ? [el("s", word), el("span.unseen", " (tried)")] : word);
    const revealed = stackOf
      .get(name)
      ?.map((word) => upperFirst(word ?? "unknown"))
      .join(", ");
    return [
      skills
        ? el("ol.skills", { "aria-label": "Skills, best first" }, skills.map(skill))
        : el("p.aside", "Skills not ranked"),
      el(
        "p.aside",
        hero && `As ${hero}. `,
        threat ? `Plays ${threat}` : "No threat yet",
        revealed ? [": ", el("b", revealed)] : phase === "setup" && `; ${STACKS[stack]}`,
      ),
    ];
  });
}
