package tictactoe.engine;

import java.util.List;
import tictactoe.game.Position;
import tictactoe.game.Square;

/**
 * A proved win, played out against a stubborn defence. Every other defence loses too.
 *
 * @param start a position with the winner to move
 * @param moves each side's moves in turn, ending with the one that completes a line
 */
public record WinningLine(Position start, List<Square> moves) {
    /** Keeps a copy of the moves. */
    public WinningLine {
        moves = List.copyOf(moves);
    }
}
