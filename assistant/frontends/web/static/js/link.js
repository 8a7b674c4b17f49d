// The line to the table: updates come down a WebSocket, and actions go up as posts.

import { byId } from "./dom.js";
import { fit } from "./fit.js";

const RETRY_MS = 1000;
const TRIES = 3;
const PATIENCE_MS = 5000;

let checkLine = () => {};

/** The response, or null if none came in time. */
function ask(path, options) {
  const attempt = new AbortController(); // iOS 15 has no AbortSignal.timeout
  setTimeout(() => attempt.abort(), PATIENCE_MS);
  return fetch(path, { ...options, signal: attempt.signal }).catch(() => null);
}

function showProblem(words) {
  byId("problem").textContent = words;
  fit(words ? "problem" : null);
}

/** Call show(update, first) for every update, and lost() whenever the line drops. */
export function follow(show, lost) {
  let socket, timer;

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function connect() {
    hangUp();
    let first = true;
    checkLater();
    socket = new WebSocket(`ws://${location.host}/live`);
    socket.onclose = dropped;
    socket.onmessage = ({ data }) => {
      checkLater();
      if (first) showProblem("");
      show(JSON.parse(data), first);
      first = false;
    };
  }

  async function dropped() {
    hangUp();
    lost();
    timer = setTimeout(connect, RETRY_MS);
    // A table that has begun anew has a new code, which the page itself asks for.
    if ((await ask("/", { method: "HEAD" }))?.status === 403) location.reload();
  }

  // A socket can look open long after the Wi-Fi has gone, or a phone has slept through its death.
  async function check() {
    const checked = socket;
    const answered = await ask("/", { method: "HEAD" });
    if (socket !== checked || !socket.onclose) return;
    if (answered && socket.readyState === WebSocket.OPEN) checkLater();
    else dropped();
  }

  function checkLater() {
    clearTimeout(timer);
    timer = setTimeout(check, PATIENCE_MS);
  }

  checkLine = check;
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", check);
  connect();
}

/** Send an action. Every try has the same id, so the table acts once. Null if it was not done. */
export async function act(action) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const body = JSON.stringify({ id, ...action });
  showProblem("");
  for (let tries = 0; tries < TRIES; tries++) {
    const response = await ask("/act", { method: "POST", body });
    const text = await response?.text().catch(() => undefined);
    if (text !== undefined) {
      if (response.ok) fit("caption");
      else showProblem(text);
      return response.ok ? JSON.parse(text) : null;
    }
    checkLine();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  showProblem("The table did not answer. Check the history before you try again.");
  return null;
}
