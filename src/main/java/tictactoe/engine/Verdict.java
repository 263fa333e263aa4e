package tictactoe.engine;

import java.util.Locale;

/** What a turn did to the result that its player could force. */
public enum Verdict {
    /** It gave nothing away. A slower win is fine, and so is any move in a position that was already lost. */
    OK,

    /** A win became a draw. */
    MISSED_WIN,

    /** A win or a draw became a loss. */
    LOSING,

    /** None of the others was proved in time. */
    UNKNOWN;

    /** Returns {@code ok}, {@code missed-win}, {@code losing} or {@code unknown}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
