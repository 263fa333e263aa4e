package tictactoe.engine.tactics;

import java.util.List;
import tictactoe.game.Square;

/**
 * A proved win.
 *
 * @param line one way that the game can go to its end, starting with the side to move
 * @param plies no defence makes the rest of the game longer than this, though a quicker win may exist
 */
public record ForcedWin(List<Square> line, int plies) {
    /** Returns the first move of the line. */
    public Square move() {
        return line.get(0);
    }
}
