/**
 * The rules. Start from {@link tictactoe.game.Game} to play, or from {@link tictactoe.game.Position} to study one
 * moment of a game. Every value here is immutable and safe to share between threads.
 */
@NullMarked
package tictactoe.game;

import org.jspecify.annotations.NullMarked;
