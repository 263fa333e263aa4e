package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Square;
import tictactoe.game.Turn;

/**
 * One turn of a {@link Review}. A turn that is {@link Verdict#OK} has no better moves, guess or line.
 *
 * @param position the position before the turn
 * @param turn what the player did
 * @param verdict what that did to the result
 * @param before the result with the best play before the turn
 * @param after the result with the best play after it
 * @param better for a mistake, the moves that were proved in time to keep {@code before}
 * @param guess where the turn loses but the position may have been lost already, a move that was not found to lose
 * @param line the win that the turn allowed, or else the win that its player had, if one was traced in time
 */
public record ReviewedTurn(
        Position position,
        Turn turn,
        Verdict verdict,
        Value before,
        Value after,
        List<Square> better,
        Optional<Square> guess,
        Optional<WinningLine> line) {
    /** Keeps a copy of the better moves. */
    public ReviewedTurn {
        better = List.copyOf(better);
    }

    /** Returns whose turn it was. */
    public Mark mark() {
        return position.toMove();
    }

    /** Returns whether the turn is a mistake, or is unproved but stands where a proved win begins or ends. */
    public boolean isNotable() {
        return verdict != Verdict.OK && (before == Value.winFor(mark()) || after == Value.winFor(mark().opponent()));
    }
}
