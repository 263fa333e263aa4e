package tictactoe.console;

import tictactoe.match.Match;

/** Why play stopped, and the match as it was then. */
public record Ending(Cause cause, Match match) {
    public enum Cause {
        GAME_OVER,
        QUIT,
        INPUT_ENDED,
        TOO_MANY_TURNS
    }

    /** Returns whether the game stopped against the players' will. */
    public boolean isCutShort() {
        return cause == Cause.INPUT_ENDED || cause == Cause.TOO_MANY_TURNS;
    }
}
