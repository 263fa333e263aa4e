package tictactoe.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A board and the side to move. The counts of marks say nothing about that side, since either may start and turns can
 * be skipped.
 */
public final class Position {
    private final Board board;
    private final Mark toMove;
    private final Optional<Outcome> outcome;

    private Position(Board board, Mark toMove, Optional<Outcome> win) {
        this.board = board;
        this.toMove = toMove;
        this.outcome = win.isEmpty() && board.isFull() ? Optional.of(new Outcome.Draw()) : win;
    }

    /**
     * Returns the position with this board and side to move.
     *
     * @throws IllegalArgumentException if both sides have a line
     */
    public static Position of(Board board, Mark toMove) {
        Optional<Outcome> winOfX = board.winOf(Mark.X);
        Optional<Outcome> winOfO = board.winOf(Mark.O);
        if (winOfX.isPresent() && winOfO.isPresent()) {
            throw new IllegalArgumentException("both X and O have a line, but a game ends at the first one");
        }
        return new Position(board, toMove, winOfX.isPresent() ? winOfX : winOfO);
    }

    /** Returns the marks on the squares. */
    public Board board() {
        return board;
    }

    /** Returns the board's shape and the length of a winning line. */
    public Rules rules() {
        return board.rules();
    }

    /** Returns whose turn it is, or would be if the game were not over. */
    public Mark toMove() {
        return toMove;
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return outcome;
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return outcome.isPresent();
    }

    /** Returns the squares that may be played, in the order of their numbers: none once the game is over. */
    public List<Square> moves() {
        return isOver() ? List.of() : board.freeSquares();
    }

    /**
     * Returns the position after the side to move takes a square.
     *
     * @throws IllegalMoveException if the square is taken or off the board, or the game is over
     */
    public Position play(Square square) {
        requireOpen();
        Board next = board.with(square, toMove);
        return new Position(next, toMove.opponent(), next.winThrough(square, toMove));
    }

    /**
     * Returns the position after the side to move loses its turn.
     *
     * @throws IllegalMoveException if the game is over
     */
    public Position skip() {
        requireOpen();
        return new Position(board, toMove.opponent(), Optional.empty());
    }

    private void requireOpen() {
        if (isOver()) {
            throw IllegalMoveException.gameOver();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position && toMove == position.toMove && board.equals(position.board);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + toMove.hashCode();
    }

    /** Returns the form that {@link Notation#parsePosition} reads, such as {@code X.O/.X./... o 3}. */
    @Override
    public String toString() {
        return board + (toMove == Mark.X ? " x " : " o ") + rules().k();
    }
}
