// The buttons for what can be done now: answers to the question, or else the table's offers.

import { die } from "./dice.js";
import { byId, el, paint, times, upperFirst } from "./dom.js";
import { button, tap, tapNow } from "./link.js";

const MOST_OFFERS = 5;
const MOST_KEYS = 20; // a larger die is typed

export function showControls({ question, asked, offers, closed, phone, seat, game }) {
  const awaited = question?.awaited;
  const escape = game ? ["never mind"] : [];
  if (closed || (phone && game && !seat)) paint("controls", () => null);
  else if (awaited === "dice") paint("controls", dicePad, question.pool, asked);
  else if (awaited === "yes-no") paint("controls", answers, ["yes", "no"], [], asked);
  else if (awaited) paint("controls", answers, question.options, escape, asked);
  else paint("controls", offered, offers.slice(0, MOST_OFFERS));
}

const say = (text, asked, selector) =>
  button(upperFirst(text), { do: "say", text, asked }, selector);
const offer = (text, selector) =>
  el(selector, { onclick: () => tapNow({ do: "say", text }) }, upperFirst(text));
const choices = (label, ...buttons) =>
  el("div.choices", { role: "group", "aria-label": label }, buttons);

const answers = (options, escape, asked) =>
  options.length + escape.length > 0 &&
  choices(
    "Answers",
    options.map((text) => say(text, asked, "button.primary")),
    escape.map((text) => say(text, asked)),
  );

const offered = (offers) =>
  offers.length > 0 &&
  choices(
    "Things to do",
    offers.map((text, n) => offer(text, n ? "button" : "button.primary")),
  );

/** Real dice: tap each face in turn, check them, and send. */
function dicePad(pool, asked) {
  const colours = ["light", "dark", "plain"].flatMap((colour) => times(pool[colour], () => colour));
  const faces = [];
  const tray = el("div.dice", { role: "status" });
  const shown = times(pool.sides <= MOST_KEYS ? pool.sides : 0, (n) => pool.lowest + n);
  const keys = shown.map((face) => el("button.key", { onclick: () => enter(face) }));
  const marked = (colour, face) => die(colour, face, { numeral: pool.sides !== 6 });
  const back = el("button", { onclick: takeBack }, "Take one back");
  const send = el("button.primary", { onclick: report }, "Send dice");

  function enter(face) {
    if (faces.length < colours.length) faces.push(face);
    redraw();
  }

  function takeBack() {
    faces.pop();
    redraw();
  }

  function report() {
    if (faces.length === colours.length)
      tap({ do: "dice", dice: faces.map((face, n) => [colours[n], face]), asked });
  }

  function redraw() {
    const full = faces.length === colours.length;
    const next = colours[faces.length] ?? colours.at(-1);
    const blank = (colour) => die(colour, "?", { numeral: true, label: `${colour} die to enter` });
    tray.replaceChildren(
      ...colours.map((colour, n) => (n in faces ? marked(colour, faces[n]) : blank(colour))),
    );
    keys.forEach((key, n) => key.replaceChildren(marked(next, shown[n])));
    // Not `disabled`, which would drop a keyboard's or a switch's focus.
    keys.forEach((key) => key.setAttribute("aria-disabled", full));
    back.setAttribute("aria-disabled", faces.length === 0);
    send.setAttribute("aria-disabled", !full);
  }

  redraw();
  const cancel = say("never mind", asked);
  if (!keys.length) return choices("Answers", cancel);
  return el(
    "div.pad",
    { role: "group", "aria-label": `${pool.by}’s dice` },
    tray,
    el("div.keys", keys),
    el("div.choices", send, back, cancel),
  );
}

const LISTENING = {
  open: () => "Listening",
  addressed: (address) => `Listening for “${address}”`,
  pushed: () => "Listening: talk now",
  closed: () => "Not listening",
  paused: (address) => `Paused: say “${address}, wake up”`,
};

export function showStatus(words, listening = false) {
  paint("listening", String, words);
  byId("listening").classList.toggle("on", listening);
}

export function showListening({ listening, listen, address, closed }) {
  if (closed) showStatus("The table has closed");
  else if (listen === "off") showStatus("Microphone off");
  else showStatus(LISTENING[listening](address), !["closed", "paused"].includes(listening));
  byId("talk").hidden = listen !== "push";
  byId("pause").hidden = listen === "off" || listen === "push";
  byId("pause").setAttribute("aria-pressed", listening === "paused");
  byId("pause").onclick = () =>
    tap({ do: "say", text: listening === "paused" ? "wake up" : "take a break" });
  byId("talk").setAttribute("aria-pressed", listening === "pushed");
}

byId("talk").onclick = () => tap({ do: "talk" });
byId("undo").onclick = () => tapNow({ do: "undo" });
