// The line to the table: updates come down a WebSocket, and actions go up as posts.

import { byId, el } from "./dom.js";

const RETRY_MS = 1000;
const TRIES = 3;
const PATIENCE_MS = 5000;
const SETTLE_MS = 400;
const REACTION_MS = 350;

let latest = {};
let change = {}; // the game's last move: its words, when it came, and the moment before it

function remember(update) {
  if (update.moment !== latest.moment) {
    const caption = update.captions.at(-1);
    const anothers = caption?.channel !== "page" || caption.speaker !== (update.seat ?? null);
    change = { words: anothers && caption?.heard, at: performance.now(), from: latest.moment };
  }
  latest = update;
}

/** Call show(update, first) for every update, and lost() whenever the line drops. */
export function follow(show, lost) {
  let socket, retry;

  function connect() {
    clearTimeout(retry);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    let first = true;
    socket = new WebSocket(`ws://${location.host}/live`);
    socket.onmessage = ({ data }) => {
      remember(JSON.parse(data));
      show(latest, first);
      first = false;
    };
    socket.onclose = async () => {
      lost();
      retry = setTimeout(connect, RETRY_MS);
      // A table that has begun anew has a new code, which the page itself asks for.
      const page = await fetch("/", { method: "HEAD" }).catch(() => null);
      if (page?.status === 403) location.reload();
    };
  }

  // A socket can look open long after a phone has slept through its death.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}

/** Send an action. Every try has the same id, so the table acts once. Null if it was not done. */
export async function act(action) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const body = JSON.stringify({ id, ...action });
  byId("problem").textContent = "";
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      const attempt = new AbortController(); // iOS 15 has no AbortSignal.timeout
      setTimeout(() => attempt.abort(), PATIENCE_MS);
      const response = await fetch("/act", { method: "POST", body, signal: attempt.signal });
      if (response.ok) return await response.json();
      byId("problem").textContent = await response.text();
      return null;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  byId("problem").textContent = "The table did not answer. Check the history before you try again.";
  return null;
}

/** Act on a press. Later presses wait for the answer and a moment more: a double tap is one. */
export async function tap(action) {
  if (document.body.dataset.settling) return;
  document.body.dataset.settling = true;
  await Promise.all([act(action), new Promise((resolve) => setTimeout(resolve, SETTLE_MS))]);
  delete document.body.dataset.settling;
}

/** Tap for the moment on show; or for the one before, if someone has only just done the same. */
export function tapNow(action) {
  const same = change.words === (action.text ?? action.do);
  const unseen = same && performance.now() - change.at < REACTION_MS;
  return tap({ ...action, moment: unseen ? change.from : latest.moment });
}

export const button = (label, action, selector = "button") =>
  el(selector, { onclick: () => tap(action) }, label);
