package tictactoe.engine;

import java.util.OptionalInt;
import tictactoe.game.Square;

/**
 * What one move leads to.
 *
 * @param square the move
 * @param value the result of perfect play after it
 * @param plies the length of the rest of the game counting this move, the winner hurrying and the loser delaying;
 *     present exactly when the value is a win for either side
 */
public record MoveValue(Square square, Value value, OptionalInt plies) {}
