package tictactoe.check.report;

import java.util.Locale;

/** What is checked. A report has at most one finding of each kind, and a class's CSV a column for each. */
public enum Kind {
    COMPILE_ERROR,
    CRASH,
    HANG,
    MISPLACED_MARK,
    REFUSED_MOVE,
    MISSED_LINE,
    FALSE_LINE,
    WRONG_WINNER,
    WIN_CALLED_DRAW,
    EARLY_DRAW,
    MISSED_DRAW,
    PLAY_AFTER_END,
    OVERWRITTEN_SQUARE,
    BAD_MOVE,
    LAB_NOTATION,
    LAB_POLICY,
    LETTER,
    END_OF_INPUT;

    /** Returns the kind's name in JSON and CSV. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
