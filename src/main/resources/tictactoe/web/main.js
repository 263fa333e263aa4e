// Connects each control to what it does.

import { encode, nextGame, upTo } from "./address.js";
import { onSquare } from "./board.js";
import { field, make, onPress } from "./dom.js";
import { ask, showTrouble } from "./server.js";
import { askForHint, followAddress, go, open, pending, show, view } from "./session.js";
import { onSettings } from "./settings.js";

/** The server's own limit. Sending it more would only break the connection. */
const LARGEST_FILE = 1_000_000;

onSquare((square) => view && !pending && go(upTo(view.game, view.step, square)));
onPress("undo", () => view && go(upTo(view.game, view.game.undoTo ?? 0)));
onPress("hint", askForHint);
onPress("new-game", () => go(view ? nextGame(view.game) : {}));
field("show-values").addEventListener("change", () => view && show(view.step));

onPress("to-start", () => show(0));
onPress("to-previous", () => view && show(view.step - 1));
onPress("to-next", () => view && show(view.step + 1));
onPress("to-end", () => view && show(view.game.turns.length));

onSettings(
  (fields) => go({ ...(pending ?? view?.game.address), ...fields }),
  (fields) => go({ ...(pending ?? (view && nextGame(view.game))), ...fields, moves: "" }),
);

onPress("download", download);
onPress("open", () => field("file").click());
field("file").addEventListener("change", () => {
  const file = field("file").files?.[0];
  field("file").value = "";
  if (file && file.size > LARGEST_FILE) showTrouble("That file is larger than 1 MB, so it is not a saved game.");
  else if (file) open(file);
});

async function download() {
  showTrouble("");
  const text = view && (await ask("save", encode(view.game.address), download));
  if (!text) return;
  make("a", {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
    download: "tictactoe-game.txt",
  }).click();
}

addEventListener("popstate", followAddress);
followAddress();
