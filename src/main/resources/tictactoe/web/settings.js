// The controls for the players and the board.

import { field } from "./dom.js";

/** @import { Address, Game } from "./types.js" */

const PLAYER_FIELDS = ["x", "x-name", "o", "o-name"];

/** The game that the controls were last filled from. @type {Game | undefined} */
let filledFrom;

/**
 * @param {(fields: Address) => void} changePlayers in the game that is going on
 * @param {(fields: Address) => void} changeBoard for a new game
 */
export function onSettings(changePlayers, changeBoard) {
  for (const id of PLAYER_FIELDS) {
    field(id).addEventListener("change", () => changePlayers({ [id]: field(id).value }));
  }
  for (const id of ["rows", "columns", "k", "first"]) {
    field(id).addEventListener("change", () => {
      const resized = id === "rows" || id === "columns";
      if (!["rows", "columns", id].every((each) => field(each).reportValidity())) return;
      const board = `${field("rows").valueAsNumber}x${field("columns").valueAsNumber}`;
      // Without a k, the server chooses the usual one for the new size.
      changeBoard({ board, k: resized ? "" : field("k").value, first: field("first").value, lab: "" });
    });
  }
}

/** @param {Game} game */
export function drawSettings(game) {
  const values = valuesOf(game);
  const before = filledFrom && valuesOf(filledFrom);
  filledFrom = game;
  for (const [id, value] of Object.entries(values)) {
    // The computer's move must not wipe out what somebody is typing.
    if (document.activeElement !== field(id) || before?.[id] !== value) field(id).value = value;
  }
  field("k").max = String(Math.max(game.rows, game.columns));
  for (const mark of ["x", "o"]) field(`${mark}-name`).hidden = game.address[mark] !== "person";
}

/**
 * @param {Game} game
 * @returns {Address}
 */
function valuesOf(game) {
  const kept = [...PLAYER_FIELDS, "k", "first"].map((id) => [id, game.address[id] ?? ""]);
  return { ...Object.fromEntries(kept), rows: String(game.rows), columns: String(game.columns) };
}
