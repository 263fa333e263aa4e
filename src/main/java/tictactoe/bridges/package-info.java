/** Publishes a game to a BRIDGES server. */
@NullMarked
package tictactoe.bridges;

import org.jspecify.annotations.NullMarked;
