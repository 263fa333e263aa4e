/** The text game: one loop, and a dialect each for the everyday game and the two labs. */
@NullMarked
package tictactoe.console;

import org.jspecify.annotations.NullMarked;
