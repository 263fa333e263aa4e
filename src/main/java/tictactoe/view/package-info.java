/** Each way to show a game, written once for every front end. */
@NullMarked
package tictactoe.view;

import org.jspecify.annotations.NullMarked;
