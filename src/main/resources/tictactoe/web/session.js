// The game on the page. It changes only when the server has answered, so the board is never a guess.

import { currentAddress, encode, upTo } from "./address.js";
import { drawBoard, focusBoard } from "./board.js";
import { field, write } from "./dom.js";
import { drawPanel } from "./panel.js";
import { ask, showTrouble } from "./server.js";
import { drawSettings } from "./settings.js";

/** @import { Address, Game, View } from "./types.js" */

/** An instant reply would be drawn together with the move that it answers. */
const COMPUTER_PAUSE_MS = 350;

/** Nothing while the address names a game that the server has not confirmed. @type {View | undefined} */
export let view;

/** The latest change, until the server has answered it. @type {Promise<void> | undefined} */
let pending;

/** The step for which a hint was asked. @type {View | undefined} */
let wantsHint;

/** Ends the search that is under way. @type {AbortController | undefined} */
let search;

/** Shows the game in the address, after a load, Back, Forward or an edit. */
export async function followAddress() {
  view = undefined;
  document.body.classList.add("stale");
  await go(currentAddress(), "replaceState");
  if (!view && !pending) write("standing", "No game to show: try New game");
}

/**
 * Runs an action once the change under way is over, so that it builds on that one. Leaving a field and pressing a button
 * are two changes from one tap.
 * @param {(view: View | undefined) => void} action
 */
export async function inTurn(action) {
  while (pending) await pending;
  action(view);
}

/**
 * Goes to another game, or another moment of this one.
 * @param {Address} address
 * @param {"pushState" | "replaceState"} record
 */
export function go(address, record = "pushState") {
  return change("game", encode(address), address, record);
}

/** @param {File} file */
export function open(file) {
  return change("open", file, {}, "pushState");
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {Address} address
 * @param {"pushState" | "replaceState"} record
 */
function change(route, body, address, record) {
  search?.abort();
  showTrouble("");
  const mine = ask(route, body, () => change(route, body, address, record)).then((reply) => {
    if (pending !== mine) return;
    pending = undefined;
    if (reply !== undefined) accept(JSON.parse(reply), address.score, record);
    else if (view) draw(view);
    think();
  });
  pending = mine;
  return mine;
}

/**
 * @param {Game} game
 * @param {string | undefined} score
 * @param {"pushState" | "replaceState"} record
 */
function accept(game, score, record) {
  game.address.score = score ?? "";
  history[record](null, "", `#${encode(game.address)}`);
  draw({ game, step: game.turns.length });
}

/** @param {View} next */
function draw(next) {
  view = next;
  document.body.classList.remove("stale");
  drawBoard(next);
  drawPanel(next, { show, retry });
  drawSettings(next.game);
}

/** Puts the board as it was after some of the turns. @param {number} step */
export function show(step) {
  if (!view) return;
  draw({ game: view.game, review: view.review, step });
  think();
}

/** @param {number} step */
async function retry(step) {
  if (!view) return;
  await go(upTo(view.game, step));
  focusBoard();
}

export function askForHint() {
  wantsHint = view;
  if (view && !view.hint) write("note", "Thinking…");
  think();
}

/** Runs the searches that the page lacks, one at a time, so that a tab never takes more than its share. */
async function think() {
  if (search) return;
  do search = new AbortController();
  while (view && !pending && (await searchOnce(view, search.signal)));
  search = undefined;
}

/**
 * Returns whether there may be more to do.
 * @param {View} asked
 * @param {AbortSignal} unwanted
 */
async function searchOnce(asked, unwanted) {
  const route = lacking(asked);
  if (!route) return false;
  const { game, step } = asked;
  const pause = new Promise((resolve) => setTimeout(resolve, route === "move" ? COMPUTER_PAUSE_MS : 0));
  const reply = await ask(route, encode(route === "review" ? game.address : upTo(game, step)), think, unwanted);
  if (reply !== undefined) await pause;
  if (unwanted.aborted || view?.game !== game || (route !== "review" && view.step !== step)) return true;
  if (reply === undefined) {
    if (route === "move") write("standing", game.status);
    write(route === "review" ? "summary" : "note", "");
    return false;
  }
  const answer = JSON.parse(reply);
  // The computer's move replaces the history entry of the person's, so that Back takes back both.
  if (route === "move") accept(answer, game.address.score, "replaceState");
  else draw({ ...view, [route]: route === "values" ? answer.moves : answer });
  return true;
}

/** Looking at an earlier turn pauses the computer. @param {View} view */
function lacking({ game, step, hint, values, review }) {
  if (game.computerToMove && step === game.turns.length) return "move";
  if (!hint && wantsHint?.game === game && wantsHint.step === step) return "hint";
  if (!values && field("show-values").checked) return "values";
  return game.result && !review ? "review" : undefined;
}
