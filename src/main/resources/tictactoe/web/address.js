// The address holds the whole game and the tally of the games before it.

/** @import { Address, Game } from "./types.js" */

const RESULTS = /** @type {const} */ (["X", "O", "draw"]);

/** @returns {Address} */
export function currentAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Address} address */
export function encode(address) {
  const given = Object.entries(address).filter(([, value]) => value !== "");
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

/**
 * Returns a game's address with only its first turns, and then any other moves.
 * @param {Game} game
 * @param {number} count
 * @param {...number} squares
 * @returns {Address}
 */
export function upTo(game, count, ...squares) {
  const turns = game.turns.slice(0, count).map((turn) => turn.square ?? "skip");
  return { ...game.address, moves: [...turns, ...squares].join(",") };
}

/**
 * Returns each result with how often it has come, this game's included.
 * @param {Game} game
 */
export function tally(game) {
  const earlier = /^(\d{1,6}),(\d{1,6}),(\d{1,6})$/.exec(game.address.score ?? "") ?? [];
  return RESULTS.map((result, i) => ({ result, count: Number(earlier[i + 1] ?? 0) + Number(game.result === result) }));
}

/**
 * Returns the address of the next game. After a finished one, the other player starts.
 * @param {Game} game
 * @returns {Address}
 */
export function nextGame(game) {
  if (!game.result) return upTo(game, 0);
  const score = tally(game).map(({ count }) => count);
  return { ...upTo(game, 0), first: game.address.first === "x" ? "o" : "x", score: score.join(",") };
}
