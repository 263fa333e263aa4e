package tictactoe.console;

import tictactoe.game.Square;

/** What a person did when asked for a move. */
sealed interface Action {
    /** They named a square of the board, which may be taken. */
    record Move(Square square) implements Action {}

    /** They typed something that cannot be used; the cause is a clause. */
    record Invalid(String cause) implements Action {
        static Invalid of(IllegalArgumentException complaint) {
            return new Invalid(String.valueOf(complaint.getMessage()));
        }
    }

    enum Command implements Action {
        /** They typed a blank line, or something that the dialect has answered itself. */
        ASK_AGAIN,
        UNDO,
        QUIT,
        END_OF_INPUT
    }
}
