package tictactoe.game;

/** What a player did when it was their turn. */
public sealed interface Turn {
    /**
     * The player took a square.
     *
     * @param square the square taken
     */
    record Move(Square square) implements Turn {}

    /** The player lost the turn. */
    record Skip() implements Turn {}
}
