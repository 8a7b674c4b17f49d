// The picture on the stage, which index.html draws and css/art.css switches.

import { byId } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";
const GOLDEN_ANGLE = 2.39996; // spreads any number of cracks evenly round the shell
const MOST_CRACKS = 40;

export function showEmblem(name, description, { cracks = 0, weariness = 0 } = {}) {
  const emblem = byId("emblem");
  emblem.dataset.show = byId("stage").dataset.mood = name;
  emblem.setAttribute("aria-label", description);
  emblem.style.setProperty("--weariness", weariness);
  showCracks(Math.min(cracks, MOST_CRACKS));
}

function showCracks(count) {
  const cracks = byId("cracks");
  const wobble = [0, -5, 4, -2, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  if (count > cracks.children.length && !matchMedia("(prefers-reduced-motion)").matches) {
    byId("wobble").animate(wobble, 600);
  }
  while (cracks.children.length > count) cracks.lastChild.remove();
  while (cracks.children.length < count) cracks.append(crack(cracks.children.length));
}

/** The nth crack: a forked zigzag from the rim inwards, the same on every page. */
function crack(n) {
  const angle = n * GOLDEN_ANGLE - 0.8;
  const jitter = (step) => Math.abs(Math.sin(n * 12.9 + step * 78.2));
  let [x, y] = [150 + 96 * Math.cos(angle), 162 + 112 * Math.sin(angle)];
  let [line, forks] = [`M${x} ${y}`, ""];
  for (let step = 0; step < 6; step++) {
    const heading = angle + Math.PI + 0.3 + (step % 2 ? 1 : -1) * (0.25 + 0.7 * jitter(step));
    const length = 10 + 14 * jitter(step + 9);
    const [dx, dy] = [length * Math.cos(heading), length * Math.sin(heading)];
    [x, y] = [x + dx, y + dy];
    line += `L${x} ${y}`;
    if (step % 3 === 1)
      forks += `M${x} ${y}l${dx * 0.6} ${dy * 0.6}l${dx * 0.3 - dy * 0.4} ${dy * 0.3 + dx * 0.4}`;
  }
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", line + forks);
  path.setAttribute("pathLength", 1);
  path.setAttribute("class", "crack");
  return path;
}
