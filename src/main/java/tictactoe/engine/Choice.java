package tictactoe.engine;

import java.util.List;
import tictactoe.game.Square;

/**
 * The equally good moves among which the hardest level picks.
 *
 * @param value what the moves are proved to keep, if anything
 * @param moves never empty
 */
record Choice(Value value, List<Square> moves) {}
