// What the server sends. Squares are numbers, from 1.

/** @typedef {"X" | "O"} Mark */

/** @typedef {Record<string, string>} Address The fields that follow the # in the page's address. */

/** @typedef {{mark: Mark, square?: number}} Turn A skipped turn has no square. */

/**
 * @typedef {object} Game
 * @property {Address} address
 * @property {string} status
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} labels what each square is called in words
 * @property {Record<Mark, string>} names
 * @property {Turn[]} turns
 * @property {Mark} toMove
 * @property {boolean} computerToMove
 * @property {number} [undoTo] how many turns an undo leaves
 * @property {Mark | "draw"} [result]
 * @property {number[]} [line]
 */

/** @typedef {{square: number, text: string}} Hint */

/** @typedef {{square: number, value: Mark | "draw" | "unknown", plies?: number}} MoveValue */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} turn
 * @property {Mark} mark
 * @property {string} [explanation] only where the game may have turned
 * @property {number[]} [better]
 * @property {number} [guess] where no better move is proved
 */

/** @typedef {{summary: string, turns: ReviewedTurn[]}} Review */

/**
 * @typedef {object} View All that is on the page.
 * @property {Game} game
 * @property {number} step how many of its turns are on the board
 * @property {Hint} [hint] for that step
 * @property {MoveValue[]} [values] for that step
 * @property {Review} [review]
 */

export {};
