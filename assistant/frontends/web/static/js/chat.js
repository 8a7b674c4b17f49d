// Captions, their history, and the box for typing.

import { byId, el, paint } from "./dom.js";
import { act } from "./link.js";

const HISTORY = 200;
const LONG_CAPTION = 140;
const SOURCES = { voice: "Heard", keyboard: "Typed", page: "Sent" };

const line = byId("line");
const recallable = [];
let recalled = 0;
let hidden = false;
let reply;

const heardLine = ({ heard, speaker, channel }) =>
  heard && el("p.heard", el("b", speaker ?? SOURCES[channel]), " ", heard);

function saidLine({ said, cue }, address) {
  const who = el("b", cue === "unsure" ? `${address}, unsure` : address);
  return said && el(said.length > LONG_CAPTION ? "p.said.long" : "p.said", who, " ", said);
}

const lines = (caption, address) => [heardLine(caption), saidLine(caption, address)];

/** The first update of a connection brings the whole history, and later ones only what is new. */
export function showCaptions({ captions, address, question, waiting }, first) {
  const history = byId("history");
  const following = first || history.scrollHeight - history.scrollTop - history.clientHeight < 60;
  if (first) history.replaceChildren();
  history.append(...captions.map((caption) => el("div", lines(caption, address))));
  while (history.children.length > HISTORY) history.firstChild.remove();
  reply = captions.findLast((caption) => !caption.aside) ?? reply;
  if (reply) paint("reply", lines, reply, address);
  if (captions.length) paint("aside", lines, captions.at(-1).aside ? captions.at(-1) : {}, address);
  const due = question?.prompt ?? waiting;
  paint("question", String, due && !reply?.said.includes(due) ? `Waiting: ${due}` : "");
  if (following) requestAnimationFrame(() => (history.scrollTop = history.scrollHeight));
}

export function showChatBox({ question, address, seat }) {
  const secret = question?.awaited === "secret";
  if (hidden && !secret) line.value = ""; // or half a secret would come into view
  hidden = secret;
  line.type = hidden ? "password" : "text";
  const invitation = seat ? `Type to ${address} as ${seat}` : `Type to ${address}`;
  byId("chat-label").textContent = hidden ? "Type the secret; it stays hidden" : invitation;
}

byId("chat").onsubmit = async (event) => {
  event.preventDefault();
  const [text, wasHidden] = [line.value.trim(), hidden];
  line.value = "";
  if (!text) return;
  const answer = await act({ do: "say", text, hidden });
  if (wasHidden) return;
  if (!answer) line.value ||= text;
  // Only words that the table itself shows to everyone may come back.
  else if (answer.heard === text) recalled = recallable.push(text);
};

line.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || hidden) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(recallable.length, recalled + step));
  line.value = recallable[recalled] ?? "";
};

// In one column the history is far down the page, so the box moves up beside the captions.
const twoColumns = matchMedia("(min-width: 60rem)");
twoColumns.onchange = () =>
  (twoColumns.matches ? byId("history") : byId("controls")).after(byId("chat"));
twoColumns.onchange();
