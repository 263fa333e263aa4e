package tictactoe.game;

import java.util.List;

/** How a game ended. */
public sealed interface Outcome {
    /**
     * A player made a line.
     *
     * @param winner who made it
     * @param line its squares from one end to the other; where a move made two lines, one of them
     */
    record Win(Mark winner, List<Square> line) implements Outcome {
        /** Keeps a copy of the line. */
        public Win {
            line = List.copyOf(line);
        }
    }

    /** The board is full and holds no line. */
    record Draw() implements Outcome {}
}
