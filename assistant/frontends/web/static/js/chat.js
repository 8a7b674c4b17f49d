// Captions, their history, and the box for typing.

import { byId, el, paint } from "./dom.js";
import { fit } from "./fit.js";
import { act } from "./link.js";

const HISTORY = 200;
const LONG_CAPTION = 140;
const SOURCES = { voice: "Heard", keyboard: "Typed", page: "Sent" };
const WANTS_WORDS = ["text", "names", "secret"];

const line = byId("line");
const recallable = [];
let recalled = 0;
let hidden = false;
let draft = ""; // what was in the box before it was wanted for a secret
let reply, lastAsked, lastMoment;

const heardLine = ({ heard, speaker, channel }) =>
  heard && el("p.heard", el("b", speaker ?? SOURCES[channel]), " ", heard);

function saidLine({ said, unsure }, address) {
  const who = el("b", unsure ? `${address}, unsure` : address);
  return said && el(said.length > LONG_CAPTION ? "p.said.long" : "p.said", who, " ", said);
}

const lines = (caption, address) => [heardLine(caption), saidLine(caption, address)];

/** The first update of a connection brings the whole history, and later ones only what is new. */
export function showCaptions({ captions, address, question, waiting }, first) {
  const history = byId("history");
  if (first) history.replaceChildren();
  history.append(...captions.map((caption) => el("div", lines(caption, address))));
  while (history.children.length > HISTORY) history.firstChild.remove();
  reply = captions.findLast((caption) => !caption.aside) ?? reply;
  if (reply && paint("reply", lines, reply, address)) byId("caption").scrollTop = 0;
  if (captions.length) paint("aside", lines, captions.at(-1).aside ? captions.at(-1) : {}, address);
  const due = question?.prompt ?? waiting;
  paint("question", String, due && !reply?.said.includes(due) ? `Waiting: ${due}` : "");
}

export function showChatBox({ question, asked, address, seat, moment }) {
  const secret = question?.awaited === "secret";
  // The value changes first, or half a secret would come into view.
  if (secret !== hidden) [draft, line.value] = secret ? [line.value, ""] : ["", draft];
  hidden = secret;
  line.type = hidden ? "password" : "text";
  const invitation = seat ? `Type to ${address} as ${seat}` : `Type to ${address}`;
  byId("chat-label").textContent = hidden ? "Type the secret; it stays hidden" : invitation;
  if (asked !== lastAsked && WANTS_WORDS.includes(question?.awaited)) line.focus();
  if (moment !== lastMoment) paint("unheard", unheard, "");
  [lastAsked, lastMoment] = [asked, moment];
}

/** The table repeats no line that it did not understand, so only its sender sees it. */
function unheard(text) {
  const onclick = () => {
    line.value = text;
    line.focus();
    paint("unheard", unheard, "");
    fit();
  };
  return text && [el("p.heard", el("b", "You typed"), " ", text), el("button", { onclick }, "Edit")];
}

byId("chat").onsubmit = async (event) => {
  event.preventDefault();
  const [text, wasHidden] = [line.value.trim(), hidden];
  line.value = "";
  if (!text) return;
  const answer = await act({ do: "say", text, hidden });
  if (wasHidden) return;
  if (!answer) line.value ||= text;
  // A line that could be a secret comes back masked, and is not kept.
  else if ([text, null].includes(answer.heard)) recalled = recallable.push(text);
  paint("unheard", unheard, answer?.heard === null ? text : "");
};

line.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || hidden) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(recallable.length, recalled + step));
  line.value = recallable[recalled] ?? "";
};

// Unless the history is in a column of its own, the box moves up beside the captions.
const wide = matchMedia("(min-width: 60rem) and (min-height: 36rem)");
wide.onchange = () => {
  const focused = document.activeElement === line;
  (wide.matches ? byId("history").parentNode : byId("controls")).after(byId("chat"));
  if (focused) line.focus();
};
wide.onchange();
