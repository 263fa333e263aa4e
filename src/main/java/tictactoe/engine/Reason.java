package tictactoe.engine;

/** What a hinted move does. Each is a fact about the move; {@link Hint#isGuess} says whether it is proved the best. */
public enum Reason {
    /** It completes a line. */
    WINS,

    /** It takes a square where the opponent would complete a line. */
    BLOCKS,

    /** It threatens to win on two squares, and the opponent can block only one. */
    MAKES_FORK,

    /** It wins against every defence, though not at once. */
    FORCES_WIN,

    /** The opponent had a square that would make a fork, and now has none. */
    STOPS_FORK,

    /** It threatens to win, so the opponent must block. */
    THREATENS,

    /** It keeps a draw against the best play. */
    HOLDS_DRAW,

    /** Every move loses against the best play, and none loses later than this one. */
    RESISTS_LONGEST,

    /** Nothing above is known of it, but the search liked it best. */
    LOOKS_BEST
}
