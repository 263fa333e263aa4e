package tictactoe.engine;

import java.util.Optional;
import tictactoe.game.Square;

/**
 * Who wins a position, and how to go on.
 *
 * @param value the result of perfect play
 * @param move a move that keeps the value, or the best guess when that is unknown; absent once the game is over
 */
public record Solution(Value value, Optional<Square> move) {}
