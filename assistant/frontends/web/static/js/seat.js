// Phones: the invitation on the shared screen, taking a seat, and the seat's secret.

import { byId, el, paint, upperFirst } from "./dom.js";
import { settle, tap } from "./taps.js";

const MOST_PLAYERS = 8;

export function showSeat({ join, phone, seat, secret, players, taken, game }) {
  const everyoneSeated = players.length > 0 && taken.length === players.length;
  paint("join", invitation, join, everyoneSeated || byId("notes").hasChildNodes());
  const choosing = Boolean(phone && game && !seat);
  if (paint("chairs", chairs, choosing ? players : [], choosing && taken)) settle();
  byId("seats").hidden = !choosing;
  byId("joining").hidden = players.length >= MOST_PLAYERS;
  paint("secret", rankingCard, secret?.ranking);
}

/** Folded once nobody needs it, or its room is wanted. */
const invitation = (join, folded) =>
  join &&
  el(
    "details",
    folded ? {} : { open: "" },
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

const chairs = (players, taken) =>
  players.map((player) => {
    const claim = { onclick: () => tap({ do: "claim", player }) };
    return taken.includes(player)
      ? el("button", claim, `${player} (taken)`)
      : el("button.primary", claim, player);
  });

byId("joining").onsubmit = (event) => {
  event.preventDefault();
  if (!document.body.dataset.settling) tap({ do: "join", player: byId("newcomer").value });
};

/** Folded until its owner opens it, since a phone often lies on the table. */
function rankingCard(ranking) {
  if (!ranking?.order.length) return null;
  const { title, ranks, order } = ranking;
  const places = order.map((each, n) => el("li", el("small", ranks[n]), " ", upperFirst(each)));
  return el("details", el("summary", title), el("ol.stack", places));
}
