// The top bar: the listening state, and the buttons that are always there.

import { byId, paint } from "./dom.js";
import { press } from "./taps.js";

const LISTENING = {
  open: () => "Listening",
  addressed: (address) => `Listening for “${address}”`,
  pushed: () => "Listening: talk now",
  closed: () => "Not listening",
  paused: (address) => `Paused: say “${address}, wake up”`,
};

function showStatus(words, state = "") {
  paint("listening", String, words);
  document.body.dataset.line = state;
}

export const showOffline = () => showStatus("Not connected. Trying again…", "offline");

export function showBar({ listening, listen, address, closed, buttons }) {
  const on = !["closed", "paused"].includes(listening);
  if (closed) showStatus("The table has closed");
  else if (listen === "off") showStatus("Microphone off");
  else showStatus(LISTENING[listening](address), on ? "listening" : "");

  const wire = (id, ...labels) => {
    const found = !closed && buttons.find(({ label }) => labels.includes(label));
    byId(id).onclick = () => press(found.label);
    return Boolean(found);
  };
  byId("undo").setAttribute("aria-disabled", !wire("undo", "undo"));
  byId("talk").hidden = !wire("talk", "push to talk");
  byId("talk").setAttribute("aria-pressed", listening === "pushed");
  byId("pause").hidden = !wire("pause", "take a break", "wake up");
  byId("pause").setAttribute("aria-pressed", listening === "paused");
}
