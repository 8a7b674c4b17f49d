// Draws each update from the table. A game's module exports `title` and `show(table)`.

import { showBar, showOffline } from "./bar.js";
import { showCaptions, showChatBox } from "./chat.js";
import { showControls } from "./controls.js";
import { lastThrow } from "./dice.js";
import { byId, paint } from "./dom.js";
import { fit } from "./fit.js";
import * as any from "./games/any.js";
import { showBooks } from "./games/books.js";
import * as dragon from "./games/dragon.js";
import * as gungyria from "./games/gungyria.js";
import * as lobby from "./games/lobby.js";
import { follow } from "./link.js";
import { showSeat } from "./seat.js";
import { noteMoment, settle } from "./taps.js";

const GAMES = { gungyria, dragon, any };
let closed = false;

function show(table, first) {
  const game = table.game ? (GAMES[table.game] ?? any) : lobby;
  const buttonsAt = byId("controls").getBoundingClientRect().top;
  closed = table.closed;
  document.title = [table.seat, game.title, "Eggkeeper"].filter(Boolean).join(" · ");
  byId("title").textContent = table.seat ? `${table.seat}’s seat` : game.title;
  noteMoment(table);
  showCaptions(table, first);
  showBar(table);
  showControls(table);
  showChatBox(table);
  paint("throw", lastThrow, table.thrown);
  game.show(table);
  showBooks(table, game.particulars);
  showSeat(table);
  fit();
  // A longer caption can move other buttons under a finger that is already on its way.
  requestAnimationFrame(() => {
    if (Math.abs(byId("controls").getBoundingClientRect().top - buttonsAt) > 16) settle();
  });
}

follow(show, () => closed || showOffline());
