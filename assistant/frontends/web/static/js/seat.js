// Phones: the invitation on the shared screen, taking a seat, and the seat's secret.

import { el, paint, upperFirst } from "./dom.js";
import { button, tap } from "./link.js";

export function showSeat({ join, phone, seat, secret, players, taken, game }) {
  paint("join", invitation, join, players.length > 0 && taken.length === players.length);
  paint("seats", seatPicker, phone && game && !seat && players, phone && !seat && taken);
  paint("secret", rankingCard, secret?.ranking);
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
function rankingCard(ranking) {
  if (!ranking?.order.length && !ranking?.prompt) return null;
  const { title, ranks, order, prompt } = ranking;
  const places = order.map((each, n) => el("li", el("small", ranks[n]), " ", upperFirst(each)));
  return el(
    "details",
    order.length ? {} : { open: "" },
    el("summary", title),
    order.length > 0 && el("ol.stack", places),
    prompt !== "" && rankingPicker(ranking),
  );
}

/** A tap for each place, but for the last two, which come with the whole order. No dragging. */
function rankingPicker({ options, prompt }) {
  const picker = el("div.picker");

  function ask(chosen) {
    const rest = options.filter((option) => !chosen.includes(option));
    const choice = (next) => {
      if (rest.length > 2)
        return el("button", { onclick: () => ask([...chosen, next]) }, upperFirst(next));
      const order = [...chosen, next, ...rest.filter((option) => option !== next)];
      return button(order.map(upperFirst).join(", "), { do: "rank", order }, "button.primary");
    };
    const back = el("button", { onclick: () => ask(chosen.slice(0, -1)) }, "Back");
    picker.replaceChildren(
      el("p", chosen.length ? "And then?" : prompt),
      el("div.choices", rest.map(choice), chosen.length > 0 && back),
    );
    picker.querySelector("button").focus(); // does nothing until the picker is on the page
  }

  ask([]);
  return picker;
}
