package tictactoe.view;

import tictactoe.game.Mark;

/**
 * What the reader's terminal can show. Colour is never the only signal.
 *
 * @param colour whether ANSI colours may be used
 * @param unicode whether characters beyond ASCII may be used for drawing
 */
public record Style(boolean colour, boolean unicode) {
    /** For files and pipes. */
    public static final Style PLAIN = new Style(false, false);

    /** Returns the text in a player's colour: blue and orange, which colour-blind readers can tell apart. */
    public String of(Mark mark, String text) {
        return paint(mark == Mark.X ? "1;38;5;33" : "1;38;5;208", text);
    }

    public String bold(String text) {
        return paint("1", text);
    }

    public String faint(String text) {
        return paint("2", text);
    }

    public String inverse(String text) {
        return paint("7", text);
    }

    private String paint(String code, String text) {
        return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
