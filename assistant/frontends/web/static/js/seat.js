// Phones: the invitation on the shared screen, taking a seat, and the seat's secret.

import { el, paint, upperFirst } from "./dom.js";
import { button, tap } from "./link.js";

const SKILLS = ["strong", "smart", "social"];
const RANKS = ["Top", "Middle", "Bottom"];

export function showSeat({ join, phone, seat, secret, players, taken, game }) {
  paint("join", invitation, join, players.length > 0 && taken.length === players.length);
  paint("seats", seatPicker, phone && game && !seat && players, phone && !seat && taken);
  paint("secret", stackCard, secret);
}

const invitation = (join, everyoneSeated) =>
  join &&
  el(
    "details",
    everyoneSeated ? {} : { open: "" },
    el("summary", "Join on your phone"),
    el(
      "div.invitation",
      el("img", { src: join.qr, alt: "QR code for joining this table" }),
      el(
        "p",
        "Scan, or open ",
        el("b", new URL(join.url).host),
        " and type ",
        el("b.code", join.code),
      ),
    ),
  );

function seatPicker(players, taken) {
  if (!players) return null;
  const name = el("input", {
    id: "newcomer",
    required: "",
    maxlength: 100,
    autocomplete: "nickname",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    tap({ do: "join", player: name.value });
  };
  const chair = (player) =>
    taken.includes(player)
      ? button(`${player} (taken)`, { do: "claim", player })
      : button(player, { do: "claim", player }, "button.primary");
  return [
    el("h2", "Take your seat"),
    el("div.choices", players.map(chair)),
    el(
      "form",
      { onsubmit },
      el("label", { for: "newcomer" }, "Or join as a new player"),
      name,
      el("button", "Join"),
    ),
  ];
}

/** Folded until its owner opens it, since a phone often lies on the table. */
function stackCard(secret) {
  if (!secret?.stack && !secret?.can_set) return null;
  const ranks = secret.stack?.map((skill, n) =>
    el("li", el("small", RANKS[n]), " ", upperFirst(skill ?? "unknown")),
  );
  return el(
    "details",
    secret.stack ? {} : { open: "" },
    el("summary", `Secret stack of ${secret.threat ?? "your threat"}`),
    ranks && el("ol.stack", ranks),
    secret.can_set && stackPicker(),
  );
}

/** Two taps: the top skill, then the whole order. No dragging. */
function stackPicker() {
  const picker = el("div.picker");

  function ask(prompt, buttons) {
    picker.replaceChildren(el("p", prompt), el("div.choices", buttons));
    picker.querySelector("button").focus(); // does nothing until the picker is on the page
  }

  const askTop = () =>
    ask(
      "Which skill does it resist best?",
      SKILLS.map((top) => el("button", { onclick: () => askRest(top) }, upperFirst(top))),
    );

  function askRest(top) {
    const rest = SKILLS.filter((skill) => skill !== top);
    const orders = [
      [top, ...rest],
      [top, ...rest.reverse()],
    ];
    ask("And then?", [
      orders.map((skills) =>
        button(skills.map(upperFirst).join(", "), { do: "stack", skills }, "button.primary"),
      ),
      el("button", { onclick: askTop }, "Back"),
    ]);
  }

  askTop();
  return picker;
}
