package tictactoe.check.dialect;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The one stretch in which a line differs from the same line of the empty board, and the text that stands there. */
record Edit(int start, int end, String text) {
    private static final Pattern DECORATION = Pattern.compile("[\\s'\"()\\[\\]]");

    /** Returns the difference, if it is the writing of a single symbol. */
    static Optional<Edit> between(String empty, String line) {
        return sameWidth(empty, line)
                .or(() -> Optional.of(anyWidth(empty, line)))
                .filter(edit -> edit.symbol().codePoints().count() == 1);
    }

    /** Returns what a square holds, without the spaces, quotes or brackets round it. */
    static String symbolIn(String square) {
        return DECORATION.matcher(square).replaceAll("");
    }

    static String pad(String line, int width) {
        return line + " ".repeat(Math.max(0, width - line.length()));
    }

    String symbol() {
        return symbolIn(text);
    }

    private static Optional<Edit> sameWidth(String empty, String line) {
        String before = pad(empty, line.length());
        String after = pad(line, empty.length());
        int[] changed = IntStream.range(0, after.length())
                .filter(i -> before.charAt(i) != after.charAt(i))
                .toArray();
        return changed.length == 1
                ? Optional.of(new Edit(changed[0], changed[0] + 1, after.substring(changed[0], changed[0] + 1)))
                : Optional.empty();
    }

    /** A mark need not be as wide as an empty square, as in Python's {@code [1, 'X', 3]}. */
    private static Edit anyWidth(String empty, String line) {
        int shorter = Math.min(empty.length(), line.length());
        int head = 0;
        while (head < shorter && empty.charAt(head) == line.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && empty.charAt(empty.length() - 1 - tail) == line.charAt(line.length() - 1 - tail)) {
            tail++;
        }
        return new Edit(head, empty.length() - tail, line.substring(head, line.length() - tail));
    }
}
