// Draws everything around the board: the status, the moves and the review.

import { tally } from "./address.js";
import { element, field, make, offer, write } from "./dom.js";

/** @import { Game, Review, ReviewedTurn, Turn, View } from "./types.js" */

/** @typedef {{show: (step: number) => void, retry: (step: number) => void}} Actions */

/** A wild game can turn dozens of times; the last few times decided it. */
const MOST_MISTAKES = 4;

/** The lists are made again only when these change, so the keyboard keeps its place in them. */
const listed = {
  moves: /** @type {Game | undefined} */ (undefined),
  review: /** @type {Review | undefined} */ (undefined),
};

/**
 * @param {View} view
 * @param {Actions} actions
 */
export function drawPanel(view, actions) {
  const { game, step } = view;
  const latest = step === game.turns.length;
  drawStatus(view);
  for (const { result, count } of tally(game)) write(`score-${result}`, String(count));
  write("new-game", game.result ? "Play again" : "New game");
  offer("undo", game.undoTo !== undefined);
  offer("hint", !latest || !(game.result || game.computerToMove));
  for (const id of ["to-start", "to-previous"]) offer(id, step > 0);
  for (const id of ["to-next", "to-end"]) offer(id, !latest);
  drawMoves(view, actions.show);
  drawReview(view, actions);
}

/** @param {View} view */
function drawStatus({ game, step, hint, values }) {
  const latest = step === game.turns.length;
  // After the computer's reply, both turns are news.
  write(
    "last-turn",
    game.turns
      .slice(Math.max(0, step - (latest ? 2 : 1)), step)
      .map((turn) => tell(turn, game))
      .join(" "),
  );
  const now = game.computerToMove ? `${game.names[game.toMove]} is thinking…` : game.status;
  write("standing", latest ? now : step === 0 ? "The start" : `Turn ${step} of ${game.turns.length}`);
  element("status").className = latest ? (game.result ?? game.toMove) : "";

  const legend = values
    ? "Each square shows who wins if it is played, and in how many turns."
    : "Working out the results…";
  const wantsLegend = field("show-values").checked && !(latest && game.result);
  const doubt = values?.some((move) => move.value === "unknown") ? " ? is not proved." : "";
  write("note", hint?.text ?? (wantsLegend ? legend + doubt : latest ? "" : "Play a square to go on from here."));
}

/**
 * @param {Turn} turn
 * @param {Game} game
 */
function tell(turn, game) {
  return `${game.names[turn.mark]} ${turn.square ? `took ${game.labels[turn.square - 1]}` : "lost the turn"}.`;
}

/**
 * @param {View} view
 * @param {(step: number) => void} show
 */
function drawMoves({ game, step }, show) {
  const list = element("moves");
  if (listed.moves !== game) {
    listed.moves = game;
    const items = game.turns.map((turn, index) => {
      const text = ` ${turn.mark} ${turn.square ? game.labels[turn.square - 1] : "skip"}`;
      return make(
        "li",
        { class: turn.mark },
        button(() => show(index + 1), make("small", {}, `${index + 1}.`), text),
      );
    });
    const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
    list.replaceChildren(...items);
    items[focused]?.querySelector("button")?.focus();
  }
  list.querySelectorAll("button").forEach((each, index) => {
    each.setAttribute("aria-current", String(index + 1 === step));
    // The list is one stop for the Tab key; the step buttons reach every turn.
    each.tabIndex = index === Math.max(0, step - 1) ? 0 : -1;
    if (index + 1 === step) list.scrollTop = each.offsetTop - list.clientHeight / 2;
  });
}

/**
 * @param {View} view
 * @param {Actions} actions
 */
function drawReview({ game, review }, actions) {
  element("review").hidden = !game.result;
  write("summary", game.result ? (review?.summary ?? "Going over the game…") : "");
  if (listed.review === review) return;
  listed.review = review;
  const notable = review?.turns.filter((turn) => turn.explanation).slice(-MOST_MISTAKES) ?? [];
  element("mistakes").replaceChildren(...notable.map((turn) => mistake(turn, game, actions)));
}

/**
 * @param {ReviewedTurn} turn
 * @param {Game} game
 * @param {Actions} actions
 */
function mistake(turn, game, { show, retry }) {
  const buttons = [button(() => show(turn.turn - 1), "Show the choice")];
  if (game.address[turn.mark.toLowerCase()] === "person") {
    buttons.push(button(() => retry(turn.turn - 1), `Retry turn ${turn.turn}`));
  }
  const words = make(
    "p",
    {},
    make("b", {}, `Turn ${turn.turn}: ${tell(game.turns[turn.turn - 1], game)} `),
    turn.explanation ?? "",
  );
  return make("li", { class: turn.mark }, words, make("div", { class: "row" }, ...buttons));
}

/**
 * @param {() => void} action
 * @param {...(Node | string)} content
 */
function button(action, ...content) {
  const made = make("button", { type: "button" }, ...content);
  made.addEventListener("click", action);
  return made;
}
