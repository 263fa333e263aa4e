package tictactoe.text;

import java.util.Optional;

/**
 * A line of input, without its line end.
 *
 * @param number counted from 1
 * @param text the line as it was read; of an overlong one, only its start
 */
public record Line(int number, String text) {
    private static final char BROKEN_BYTE = '\uFFFD';

    public boolean isBlank() {
        return text.isBlank() && !isTooLong();
    }

    /** Returns why the line cannot be read as text at all, if so. */
    public Optional<String> defect() {
        if (isTooLong()) {
            return Optional.of("the line is longer than the limit of 65,536 characters");
        }
        if (text.indexOf(BROKEN_BYTE) >= 0 || text.indexOf('\0') >= 0) {
            return Optional.of("the line holds bytes that are not UTF-8 text");
        }
        return Optional.empty();
    }

    private boolean isTooLong() {
        return text.length() > LineReader.LONGEST;
    }
}
