// Draws each update from the table. A game's module exports `title` and `show(table)`.

import * as any from "./any.js";
import { showBooks } from "./books.js";
import { showCaptions, showChatBox } from "./chat.js";
import { showControls, showListening, showStatus } from "./controls.js";
import { lastThrow } from "./dice.js";
import { byId, paint } from "./dom.js";
import * as dragon from "./dragon.js";
import * as gungyria from "./gungyria.js";
import { follow } from "./link.js";
import * as lobby from "./lobby.js";
import { showSeat } from "./seat.js";

const GAMES = { gungyria, dragon, any };
let closed = false;

function show(table, first) {
  const game = table.game ? (GAMES[table.game] ?? any) : lobby;
  closed = table.closed;
  document.title = [table.seat, game.title, "Eggkeeper"].filter(Boolean).join(" · ");
  byId("title").textContent = table.seat ? `${table.seat}’s seat` : game.title;
  showCaptions(table, first);
  showChatBox(table);
  showListening(table);
  showControls(table);
  showSeat(table);
  paint("throw", lastThrow, table.throw);
  game.show(table);
  showBooks(table);
}

follow(show, () => closed || showStatus("Reconnecting…"));
