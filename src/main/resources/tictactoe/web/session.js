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

/** The address that the latest change asked for, until the server answers. @type {Address | undefined} */
export let pending;

/** Counts changes, so that the answer to one that was overtaken is dropped. */
let changes = 0;

/** The step for which a hint was asked. @type {View | undefined} */
let wantsHint;

let searching = false;

/** Shows the game in the address, after a load, Back, Forward or an edit. */
export async function followAddress() {
  view = undefined;
  document.body.classList.add("stale");
  await go(currentAddress(), "replaceState");
  if (!view && !pending) write("standing", "No game to show");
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
async function change(route, body, address, record) {
  const mine = ++changes;
  pending = address;
  showTrouble("");
  const reply = await ask(route, body, () => change(route, body, address, record));
  if (mine !== changes) return;
  pending = undefined;
  if (reply !== undefined) accept(JSON.parse(reply), address.score, record);
  else if (view) draw(view);
  think();
}

/**
 * @param {Game} game
 * @param {string | undefined} score
 * @param {"pushState" | "replaceState"} record
 * @param {number} step
 */
function accept(game, score, record, step = game.turns.length) {
  game.address.score = score ?? "";
  history[record](null, "", `#${encode(game.address)}`);
  draw({ game, step });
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
  if (searching) return;
  searching = true;
  while (view && !pending && (await searchOnce(view)));
  searching = false;
}

/**
 * Returns whether there may be more to do.
 * @param {View} asked
 */
async function searchOnce(asked) {
  const route = lacking(asked);
  if (!route) return false;
  const { game, step } = asked;
  const whole = route === "move" || route === "review";
  const pause = new Promise((resolve) => setTimeout(resolve, route === "move" ? COMPUTER_PAUSE_MS : 0));
  const reply = await ask(route, encode(whole ? game.address : upTo(game, step)), () => {
    showTrouble("");
    think();
  });
  await pause;
  if (view?.game !== game || pending) return true;
  if (reply === undefined) return false;
  const answer = JSON.parse(reply);
  if (route === "move") {
    // It replaces the entry of the person's move, so that Back takes back both.
    accept(answer, game.address.score, "replaceState", view.step < game.turns.length ? view.step : undefined);
  } else if (whole || view.step === step) {
    draw({ ...view, [route]: route === "values" ? answer.moves : answer });
  }
  return true;
}

/** @param {View} view */
function lacking({ game, step, hint, values, review }) {
  if (game.computerToMove) return "move";
  if (!hint && wantsHint?.game === game && wantsHint.step === step) return "hint";
  if (!values && field("show-values").checked) return "values";
  return game.result && !review ? "review" : undefined;
}
