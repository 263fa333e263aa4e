package tictactoe.engine;

import java.util.List;
import tictactoe.game.Square;

/**
 * A move for the side to move, and why.
 *
 * @param square the move
 * @param reason what it does
 * @param value the result that it is proved to keep, or {@link Value#UNKNOWN}
 * @param targets where a fork or a threat would win, or where the opponent could have made the fork that it stops;
 *     empty for the other reasons
 */
public record Hint(Square square, Reason reason, Value value, List<Square> targets) {
    /** Keeps a copy of the targets. */
    public Hint {
        targets = List.copyOf(targets);
    }

    /** Returns whether another move might get a better result. A block is no guess: all else loses at once. */
    public boolean isGuess() {
        return value == Value.UNKNOWN && reason != Reason.BLOCKS;
    }
}
