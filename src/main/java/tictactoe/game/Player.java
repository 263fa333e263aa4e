package tictactoe.game;

/** Anything that can choose a move: the computer, or a bot of your own. */
@FunctionalInterface
public interface Player {
    /** Returns a free square for the side to move, in a position whose game is not over. */
    Square choose(Position position);
}
