package tictactoe.game;

/** A move that the rules refuse. The message is fit to show to a player. */
public final class IllegalMoveException extends IllegalArgumentException {
    /** Why a move is refused. */
    public enum Reason {
        OFF_BOARD,
        TAKEN,
        GAME_OVER
    }

    private final Reason reason;

    private IllegalMoveException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    static IllegalMoveException offBoard(String square, Rules rules) {
        Square last = rules.square(rules.squareCount());
        return new IllegalMoveException(
                Reason.OFF_BOARD,
                square + " is off the board: the squares are 1 to " + rules.squareCount() + ", or a1 to " + last);
    }

    static IllegalMoveException taken(Square square, Mark owner, Rules rules) {
        return new IllegalMoveException(
                Reason.TAKEN, "square " + rules.numberOf(square) + " (" + square + ") is already taken by " + owner);
    }

    static IllegalMoveException gameOver() {
        return new IllegalMoveException(Reason.GAME_OVER, "the game is already over");
    }

    /** Returns why the move is refused. */
    public Reason reason() {
        return reason;
    }
}
