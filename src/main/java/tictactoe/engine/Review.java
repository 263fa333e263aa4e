package tictactoe.engine;

import java.util.List;
import tictactoe.game.Game;

/**
 * What the {@link Coach} found in a game.
 *
 * @param game the game that was reviewed
 * @param turns an entry for every turn, skips included, the first one first
 */
public record Review(Game game, List<ReviewedTurn> turns) {
    /** Keeps a copy of the turns. */
    public Review {
        turns = List.copyOf(turns);
    }
}
