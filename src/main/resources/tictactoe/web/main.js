// Connects each control to what it does.

import { encode, nextGame, upTo } from "./address.js";
import { focusBoard, onSquare } from "./board.js";
import { element, field, make, onPress } from "./dom.js";
import { ask, showTrouble } from "./server.js";
import { askForHint, followAddress, go, inTurn, open, show, view } from "./session.js";
import { onSettings } from "./settings.js";

/** The server's own limit. Sending it more would only break the connection. */
const LARGEST_FILE = 1_000_000;

onSquare((square) => {
  const seen = view?.game.address;
  inTurn((now) => {
    // A square is played only on the board on which it was pressed.
    const same = ["board", "k", "first", "moves"].every((name) => now?.game.address[name] === seen?.[name]);
    if (now && same) go(upTo(now.game, now.step, square));
  });
});
onPress("undo", () => inTurn((now) => now && go(upTo(now.game, now.game.undoTo ?? 0))));
onPress("hint", () => inTurn(askForHint));
onPress("new-game", () => inTurn((now) => go(now ? nextGame(now.game) : {})));
element("try-again").addEventListener("click", () => view && focusBoard());
field("show-values").addEventListener("change", () => view && show(view.step));

onPress("to-start", () => show(0));
onPress("to-previous", () => view && show(view.step - 1));
onPress("to-next", () => view && show(view.step + 1));
onPress("to-end", () => view && show(view.game.turns.length));

onSettings(
  (fields) => inTurn((now) => go({ ...now?.game.address, ...fields })),
  (fields) => inTurn((now) => go({ ...(now && nextGame(now.game)), ...fields })),
);

onPress("download", () => inTurn(download));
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
