// On a screen that does not scroll, the caption and then all else shrink until everything fits.

import { byId } from "./dom.js";

// The caption's size and the table's, for css/layout.css. After the last, long parts scroll.
const STEPS = [
  ...[1.8, 1.5, 1.25].map((caption) => [caption, 1]),
  ...[1, 0.92, 0.85, 0.8, 0.75].map((scale) => [1.1, scale]),
];

const table = document.querySelector(".table");
const telling = document.querySelector(".telling");
let frame, wanted;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
const crowded = () =>
  overflows(table) ||
  overflows(byId("now")) ||
  telling.offsetTop + telling.offsetHeight > byId("stage").clientHeight;

function squeeze() {
  table.classList.remove("cramped");
  const fits = STEPS.some(([caption, scale]) => {
    table.style.setProperty("--caption", caption);
    table.style.setProperty("--scale", scale);
    return !crowded();
  });
  table.classList.toggle("cramped", !fits);
  for (const box of document.querySelectorAll("[data-scrolls]")) {
    if (getComputedStyle(box).overflowY === "auto" && overflows(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

/** Fit before the next paint, and bring the part with this id into view. */
export function fit(id = null) {
  wanted = id ?? wanted;
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    squeeze();
    const focused = byId("controls").contains(document.activeElement) && document.activeElement;
    const parts = wanted ? [focused, byId(wanted)].filter(Boolean) : [];
    parts.forEach((part) => part.scrollIntoView({ block: "nearest" }));
    wanted = null;
  });
}

addEventListener("resize", () => fit());
document.fonts.addEventListener("loadingdone", () => fit());
