// The buttons that the table offers this page, with their folders and their blanks.

import { el, paint, upperFirst } from "./dom.js";
import { fit } from "./fit.js";
import { dicePad, numberPad } from "./pads.js";
import { answer, press, settle } from "./taps.js";

let table;
let place = {}; // how far in this person is: a `folder`, a button's `label`, and its `picks`

export function showControls(update) {
  table = update;
  const { question, asked, waiting, closed } = table;
  const buttons = closed ? [] : table.buttons.filter(({ folder }) => folder !== "bar");
  const chosen = buttons.find((each) => each.label === place.label && each.blanks[place.picks.length]);
  const inside = buttons.filter(({ folder }) => folder === place.folder);
  // A question or a roll only interrupts: afterwards this person is back where they were.
  const gone = place.label ? !chosen : !inside.length;
  if (gone && !question && !waiting) place = {};

  let changed;
  if (chosen) changed = paint("controls", blank, chosen.label, chosen.blanks[place.picks.length]);
  else if (inside.length) changed = paint("controls", opened, place.folder, inside);
  else if (question?.pool && !closed)
    changed = paint("controls", withPad, question.pool, asked, buttons);
  else changed = paint("controls", topLevel, buttons, asked);
  if (changed) settle();
}

function goTo(next) {
  place = next;
  showControls(table);
  fit("controls");
}

/** Ask for the button's next blank, or send it. A blank with one option fills itself. */
function proceed(label, picks = []) {
  const next = table.buttons.find((button) => button.label === label).blanks[picks.length];
  if (next?.options.length === 1) return proceed(label, [...picks, ...next.options]);
  if (next) return goTo({ label, picks, digits: [], from: place });
  if (table.question) answer({ do: "press", button: label, picks });
  else press(label, picks);
  if (!table.question || picks.length) goTo({});
}

function button({ label, primary, weighty, blanks }) {
  const selector = ["button", primary && "primary", weighty && "weighty", blanks[0] && "opens"];
  const onclick = () => proceed(label);
  return el(selector.filter(Boolean).join("."), { onclick }, upperFirst(label));
}

const back = () => el("button.quiet", { onclick: () => goTo(place.from ?? {}) }, "Back");

function topLevel(buttons) {
  const folders = [...new Set(buttons.map(({ folder }) => folder))].filter(Boolean);
  folders.sort((a, b) => (a === "more") - (b === "more"));
  const opener = (folder) =>
    el("button.quiet.opens", { onclick: () => goTo({ folder }) }, upperFirst(folder));
  const shown = buttons.filter(({ folder }) => !folder);
  return buttons.length > 0 && el("div.choices", shown.map(button), folders.map(opener));
}

const withPad = (pool, asked, buttons) => dicePad(pool, asked, buttons.map(button));

const opened = (folder, buttons) =>
  el("div.choices", { role: "group", "aria-label": folder }, buttons.map(button), back());

function blank(label, { prompt, options, signed }) {
  const pick = (value) => proceed(label, [...place.picks, value]);
  const option = (value) => el("button", { onclick: () => pick(value) }, upperFirst(value));
  return el(
    "div.blank",
    { role: "group", "aria-label": prompt },
    el("p", el("b", upperFirst(label)), " ", prompt),
    options.length
      ? el("div.choices", options.map(option), back())
      : numberPad(place.digits, { signed, done: pick }, back()),
  );
}
