// A tap acts once, on the button that was meant, at the moment that was on show.

import { act } from "./link.js";

const SETTLE_MS = 450;
const REACTION_MS = 350;

let holds = 0;
let latest = {};
let echo = null; // what someone else has only just done, and the moment before it

/** Buttons ignore presses until this is done and a moment has passed: a double tap is one tap. */
export async function settle(work) {
  document.body.dataset.settling = ++holds;
  await Promise.all([work, new Promise((resolve) => setTimeout(resolve, SETTLE_MS))]);
  if (!--holds) delete document.body.dataset.settling;
}

export function noteMoment(table) {
  if (table.moment !== latest.moment) {
    const caption = table.captions.at(-1);
    const anothers = caption?.channel !== "page" || caption.speaker !== (table.seat ?? null);
    const noted = (echo = { words: anothers && caption?.heard, moment: latest.moment });
    setTimeout(() => echo === noted && (echo = null), REACTION_MS);
  }
  latest = table;
}

export const tap = (action) => settle(act(action));

/** Two who tap the same thing together meant the same moment, so the later tap is refused. */
export function press(button, picks = []) {
  const moment = echo?.words === button ? echo.moment : latest.moment;
  tap({ do: "press", button, picks, moment });
}

export const answer = (action) => tap({ ...action, asked: latest.asked });

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

function guard(event) {
  const button = event.target.closest("#controls button, #chairs button, .tools button");
  const waiting = document.body.dataset.settling && button?.id !== "theme";
  if (button && (waiting || button.getAttribute("aria-disabled") === "true")) ignore(event);
}

addEventListener("click", guard, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);
