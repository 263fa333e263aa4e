package tictactoe.engine.proof;

import java.util.Optional;
import tictactoe.game.Mark;
import tictactoe.game.Square;

/**
 * The proved result of a position.
 *
 * @param winner absent in a draw
 * @param move one that keeps the result; absent if every move does
 * @param maxPlies the winner needs no more than this
 */
public record Proof(Optional<Mark> winner, Optional<Square> move, int maxPlies) {
    /** As a bound, it says nothing: no game is this long. */
    private static final int ANY_LENGTH = 1000;

    static Proof win(Mark winner, Optional<Square> move) {
        return new Proof(Optional.of(winner), move, ANY_LENGTH);
    }

    static Proof draw(Optional<Square> move) {
        return new Proof(Optional.empty(), move, ANY_LENGTH);
    }

    /** Returns what this proves of the position after a move, if that is the same whichever move it is. */
    public Optional<Proof> afterAnyMove() {
        return move.isEmpty() ? Optional.of(new Proof(winner, move, maxPlies - 1)) : Optional.empty();
    }

    public boolean isWonBy(Mark side) {
        return winner.equals(Optional.of(side));
    }
}
