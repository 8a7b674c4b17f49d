// Keys for real dice and for numbers. What has been entered outlasts any redrawing.

import { die } from "./dice.js";
import { el, times } from "./dom.js";
import { fit } from "./fit.js";
import { answer, settle } from "./taps.js";

const MOST_KEYS = 20; // a larger die is entered as a number
const MOST_DIGITS = 6;

let entered = {}; // for the question numbered `asked`

// Not `disabled`, which would drop a keyboard's or a switch's focus.
const enable = (button, enabled) => button.setAttribute("aria-disabled", !enabled);

/** `digits` is the caller's, and holds the keys pressed so far. */
export function numberPad(digits, { signed = false, done }, ...others) {
  const shown = el("output");
  const value = () => Number(digits.join("").replace("−", "-"));
  const key = (label, change) => el("button.digit", { onclick: () => redraw(change()) }, label);
  const add = (digit) => digits.length < MOST_DIGITS && digits.push(digit);
  const flip = () => (digits[0] === "−" ? digits.shift() : digits.unshift("−"));
  const send = el("button.primary", { onclick: () => done(value()) }, "Done");

  function redraw() {
    shown.textContent = digits.join("") || "?";
    enable(send, /\d/.test(digits.join("")));
  }

  redraw();
  const keys = [..."1234567890"].map((digit) => key(digit, () => add(digit)));
  const erase = el("button", { onclick: () => redraw(digits.pop()) }, "Erase");
  const minus = signed && el("button", { onclick: () => redraw(flip()) }, "Minus");
  return el("div.pad", shown, el("div.digits", keys), el("div.choices", send, erase, minus, others));
}

/** Tap each face in turn, check them, and send; or give the total, where that will do. */
export function dicePad(pool, asked, others) {
  if (entered.asked !== asked) entered = { asked, faces: [], digits: [], asTotal: false };
  const pad = el("div", { role: "group", "aria-label": `${pool.by}’s dice` });

  function draw() {
    const toggle = (label) => el("button.quiet", { onclick: switchOver }, label);
    const done = (total) => answer({ do: "total", total });
    const summed = pool.plain > 1 && !pool.each && pool.lowest > 0;
    if (entered.asTotal) pad.replaceChildren(numberPad(entered.digits, { done }, toggle("Back")));
    else pad.replaceChildren(facePad(pool, [summed && toggle("Give the total"), others], redraw));
  }

  function redraw() {
    draw();
    pad.querySelector("button").focus();
    settle();
    fit("controls");
  }

  function switchOver() {
    entered.asTotal = !entered.asTotal;
    redraw();
  }

  draw();
  return pad;
}

function facePad(pool, others, redrawWhole) {
  const colours = ["light", "dark", "plain"].flatMap((colour) => times(pool[colour], () => colour));
  const { faces, digits } = entered;
  const report = () => answer({ do: "dice", dice: faces.map((face, n) => [colours[n], face]) });
  if (pool.sides > MOST_KEYS) {
    const done = (face) => {
      faces.splice(colours.length - 1);
      faces.push(face);
      digits.length = 0;
      if (faces.length === colours.length) report();
      redrawWhole();
    };
    const which = `Die ${Math.min(faces.length + 1, colours.length)} of ${colours.length}`;
    return el("div.blank", el("p", which), numberPad(digits, { done }, others));
  }

  const marked = (colour, face) => die(colour, face, { numeral: pool.sides !== 6 });
  const blank = (colour) => die(colour, "?", { numeral: true, label: `${colour} die to enter` });
  const tray = el("div.dice", { role: "status" });
  const keys = times(pool.sides, (n) =>
    el("button.key", { onclick: () => redraw(faces.push(pool.lowest + n)) }),
  );
  const back = el("button", { onclick: () => redraw(faces.pop()) }, "Take one back");
  const send = el("button.primary", { onclick: report }, "Send dice");

  function redraw() {
    const full = faces.length === colours.length;
    const next = colours[faces.length] ?? colours.at(-1);
    tray.replaceChildren(
      ...colours.map((colour, n) => (n in faces ? marked(colour, faces[n]) : blank(colour))),
    );
    keys.forEach((key, n) => key.replaceChildren(marked(next, pool.lowest + n)));
    keys.forEach((key) => enable(key, !full));
    enable(back, faces.length > 0);
    enable(send, full);
  }

  redraw();
  return el("div.pad", tray, el("div.keys", keys), el("div.choices", send, back, others));
}
