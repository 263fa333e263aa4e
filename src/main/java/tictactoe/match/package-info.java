/** A game with its set-up, those who watch it, and the file that saves it. */
@NullMarked
package tictactoe.match;

import org.jspecify.annotations.NullMarked;
