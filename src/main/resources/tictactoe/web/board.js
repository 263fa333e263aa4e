// Draws the board and moves the keyboard's focus over it. It knows no rules.

import { element, make } from "./dom.js";

/** @import { Game, MoveValue, View } from "./types.js" */

const board = element("board");

/** @type {HTMLElement[]} */
let squares = [];
let shape = { rows: 0, columns: 0 };

/** @param {(square: number) => void} play */
export function onSquare(play) {
  board.addEventListener("click", (event) => {
    const index = squares.findIndex((square) => square.contains(/** @type {Node} */ (event.target)));
    if (index < 0) return;
    focusOn(index);
    if (squares[index].getAttribute("aria-disabled") === "false") play(index + 1);
  });
  board.addEventListener("keydown", (event) => {
    const index = squares.indexOf(/** @type {HTMLElement} */ (event.target));
    const [row, column] = [Math.floor(index / shape.columns), index % shape.columns];
    const next = {
      ArrowUp: row > 0 ? index - shape.columns : index,
      ArrowDown: row < shape.rows - 1 ? index + shape.columns : index,
      ArrowLeft: column > 0 ? index - 1 : index,
      ArrowRight: column < shape.columns - 1 ? index + 1 : index,
      Home: index - column,
      End: index - column + shape.columns - 1,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(next);
  });
}

/** The board is one stop for the Tab key. @param {number} index */
function focusOn(index) {
  for (const square of squares) square.tabIndex = square === squares[index] ? 0 : -1;
  squares[index].focus();
}

export function focusBoard() {
  focusOn(squares.findIndex((square) => square.tabIndex === 0));
}

/** @param {View} view */
export function drawBoard(view) {
  const { game, step } = view;
  if (shape.rows !== game.rows || shape.columns !== game.columns) layOut(game);
  const latest = step === game.turns.length;
  const playable = !latest || !(game.result || game.computerToMove);
  const line = (latest && game.line) || [];
  const marks = new Map(game.turns.slice(0, step).map((turn) => [turn.square, turn.mark]));
  const values = new Map(view.values?.map((move) => [move.square, move]));
  const reviewed = view.review?.turns[step];
  const suggested = view.hint ? [view.hint.square] : (reviewed?.better ?? [reviewed?.guess]);

  squares.forEach((square, index) => {
    const number = index + 1;
    const [mark, value] = [marks.get(number), values.get(number)];
    const traits = [
      game.turns[step - 1]?.square === number && "last",
      line.includes(number) && "winning",
      suggested.includes(number) && "suggested",
    ].filter(Boolean);
    const spoken = [game.labels[index], mark ?? "free", value && spell(value), ...traits];
    square.className = [mark, value && `valued ${value.value}`, ...traits].filter(Boolean).join(" ");
    square.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
    square.setAttribute("aria-disabled", String(Boolean(mark) || !playable));
    fill(square, mark ?? "", value ? abbreviate(value, game) : isNamed(game) ? "" : game.labels[index]);
  });
  strike(line);
}

/** A large board calls its squares a1, b1 and so on, and has the letters and numbers along its sides. @param {Game} game */
function isNamed(game) {
  return game.labels[0] === "a1";
}

/** @param {Game} game */
function layOut(game) {
  const { rows, columns } = game;
  shape = { rows, columns };
  const centre = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  squares = game.labels.map((_, index) => make("button", { type: "button", tabindex: index === centre ? "0" : "-1" }));
  const cells = squares.map((square) => make("div", { role: "gridcell" }, square));
  board.replaceChildren(
    ...count(rows).map((row) => make("div", { role: "row" }, ...cells.slice(row * columns, (row + 1) * columns))),
  );
  element("letters").replaceChildren(...count(columns).map((column) => make("span", {}, game.labels[column][0])));
  element("numbers").replaceChildren(...count(rows).map((row) => make("span", {}, String(row + 1))));
  element("strike").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  element("frame").classList.toggle("named", isNamed(game));
  element("frame").style.setProperty("--rows", String(rows));
  element("frame").style.setProperty("--columns", String(columns));
}

/** @param {number} length */
function count(length) {
  return [...Array(length).keys()];
}

/**
 * A mark that stays is left alone, so it is animated only once.
 * @param {HTMLElement} square
 * @param {string} mark
 * @param {string} text shown when there is no mark
 */
function fill(square, mark, text) {
  if (!mark) {
    square.textContent = text;
  } else if (square.dataset.mark !== mark) {
    square.replaceChildren(/** @type {HTMLTemplateElement} */ (element(`mark-${mark}`)).content.cloneNode(true));
  }
  square.dataset.mark = mark;
}

/** @param {MoveValue} move */
function spell(move) {
  return move.plies ? `${move.value} wins in ${move.plies}` : move.value;
}

/**
 * @param {MoveValue} move
 * @param {Game} game
 */
function abbreviate(move, game) {
  const roomy = Math.max(game.rows, game.columns) <= 5;
  if (move.plies) return `${move.value}${roomy ? " in " : ""}${move.plies}`;
  return move.value === "unknown" ? "?" : roomy ? "draw" : "=";
}

/** @param {number[]} line */
function strike(line) {
  const ends = line.length > 1 ? [line[0] - 1, line[line.length - 1] - 1] : [];
  const centres = ends.map((index) => `${(index % shape.columns) + 0.5} ${Math.floor(index / shape.columns) + 0.5}`);
  element("strike").firstElementChild?.setAttribute("d", ends.length ? `M${centres.join(" ")}` : "");
  element("strike").classList.toggle("drawn", ends.length > 0);
}
