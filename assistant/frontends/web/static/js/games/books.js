// The books: the turn order, everyone's counters and conditions, clocks and timers.

import { counted, el, paint, times, upperFirst } from "../dom.js";

/** Whether anyone has a card here. Any game whose facts have `counters` keeps books. */
export const hasFigures = ({ counters, conditions, order, others }) =>
  Boolean(counters) && [counters, conditions, order, others].some((all) => Object.keys(all).length);

/** A game with more to show of a hero gives particulars(facts, name), so that one card has it all. */
export function showBooks({ facts, players, up }, particulars) {
  const draw = (...inputs) => books(...inputs, particulars);
  paint("books", draw, facts.counters ? facts : null, players, up);
}

// Names come from players, so "constructor" must not find an object's own machinery.
const entryOf = (object, name) => new Map(Object.entries(object)).get(name);

function books(facts, players, up, particulars) {
  if (!facts) return null;
  const { order, round, others, counters, conditions, clocks, timers } = facts;
  const marked = (name) =>
    entryOf(counters, name) || entryOf(conditions, name) || (particulars && hasFigures(facts));
  const rest = [...players.filter(marked), ...others].filter((name) => !order.includes(name));
  const cards = (tag, names) =>
    el(
      `${tag}.figures`,
      names.map((name) => figure(facts, name, name === up, players.includes(name) && particulars)),
    );
  const running = Object.entries(timers).filter(([, due]) => due * 1000 > Date.now());
  const dials = [...Object.entries(clocks).map(clock), ...running.map(timer)];
  return [
    order.length > 0 && [el("h2", `Turn order, round ${round}`), cards("ol", order)],
    rest.length > 0 && [
      el("h2", order.length ? "Not in the order" : "Counters and conditions"),
      cards("ul", rest),
    ],
    dials.length > 0 && el("ul.clocks", { "aria-label": "Clocks" }, dials),
  ];
}

function figure(facts, name, isUp, particulars) {
  const [counters, maximums, durations] = [facts.counters, facts.maximums, facts.durations].map(
    (each) => entryOf(each, name) ?? {},
  );
  const isStat = ([counter]) => facts.stats.includes(counter);
  const stats = Object.entries(counters).filter(isStat);
  const tallies = Object.entries(counters).filter((entry) => !isStat(entry));
  const conditions = entryOf(facts.conditions, name) ?? [];
  return el(
    facts.others.includes(name) ? "li.figure.other" : "li.figure",
    isUp ? { "aria-current": "true" } : {},
    el("h3", upperFirst(name)),
    isUp && el("span.badge", "Up now"),
    particulars && particulars(facts, name),
    tallies.map(([counter, value]) => tally(counter, value, entryOf(maximums, counter))),
    conditions.length > 0 &&
      el(
        "p.conditions",
        conditions.map((each) => condition(each, entryOf(durations, each))),
      ),
    stats.length > 0 && el("p.aside", stats.map((each) => each.join(" ")).join(", ")),
  );
}

const tally = (counter, value, most) =>
  el(
    "p.tally",
    el("span", el("b", `${value}`), most === undefined ? ` ${counter}` : ` of ${most} ${counter}`),
    most > 0 && el("progress", { value, max: most, "aria-hidden": "true" }),
  );

const condition = (name, rounds) =>
  el("span", name, rounds && `, ${counted(rounds, "round", "rounds")}`);

const clock = ([name, [filled, segments]]) =>
  el(
    "li",
    el("span", upperFirst(name), " ", el("b", `${filled} of ${segments}`)),
    el(
      "span.segments",
      times(segments, (n) => el(n < filled ? "i.filled" : "i")),
    ),
  );

function timer([name, due]) {
  const time = new Date(due * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return el("li", el("span", `Timer for ${name}`), el("b", `ends at ${time}`));
}
