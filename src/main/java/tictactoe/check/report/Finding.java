package tictactoe.check.report;

import java.util.List;
import java.util.Locale;

/**
 * One bug, told so that its author can see it for themselves.
 *
 * @param moves what to type, in the program's own notation
 * @param board the rows as they should stand after those moves, with a dot for a free square; none for a compile error
 * @param printed the program's reply to the last move
 */
public record Finding(
        Kind kind,
        Severity severity,
        String summary,
        List<String> moves,
        List<String> board,
        String expected,
        String printed,
        String cause) {
    public enum Severity {
        FAULT,
        WARNING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Finding {
        printed = Excerpt.of(printed);
    }

    public boolean isFault() {
        return severity == Severity.FAULT;
    }
}
