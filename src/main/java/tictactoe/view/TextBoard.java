package tictactoe.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/**
 * A board of any size as text, with its column letters and row numbers. The last move stands in round brackets and the
 * winning line in square ones.
 */
public final class TextBoard {
    /** A longer side goes without grid lines and numbers, so that 19x19 fits a terminal of 80 by 24. */
    private static final int LONGEST_RULED_SIDE = 9;

    private final Position position;
    private final Optional<Square> lastMove;
    private final Map<Square, String> notes;
    private final Style style;
    private final Rules rules;
    private final boolean ruled;

    /** The width of a square's content, which has one more column on each side. */
    private final int width;

    private TextBoard(Position position, Optional<Square> lastMove, Map<Square, String> notes, Style style) {
        this.position = position;
        this.lastMove = lastMove;
        this.notes = notes;
        this.style = style;
        rules = position.rules();
        ruled = showsNumbers(rules);
        int widest = ruled && notes.isEmpty() && rules.squareCount() > 9 ? 2 : 1;
        for (String note : notes.values()) {
            widest = Math.max(widest, note.length());
        }
        width = widest;
    }

    /** Draws a game as it stands. Every line ends with a line break. */
    public static String draw(Game game, Style style) {
        return new TextBoard(game.position(), game.lastMove(), Map.of(), style).draw();
    }

    /** Draws a position. Where there are notes, they stand on their free squares and no numbers are drawn. */
    public static String draw(Position position, Map<Square, String> notes, Style style) {
        return new TextBoard(position, Optional.empty(), notes, style).draw();
    }

    /** Returns a square as its board shows it: by number on a small board, by name on a large one. */
    public static String label(Square square, Rules rules) {
        return showsNumbers(rules) ? String.valueOf(rules.numberOf(square)) : square.toString();
    }

    static boolean showsNumbers(Rules rules) {
        return Math.max(rules.rows(), rules.columns()) <= LONGEST_RULED_SIDE;
    }

    private String draw() {
        StringBuilder text = new StringBuilder(columnLetters());
        for (int row = 0; row < rules.rows(); row++) {
            if (ruled && row > 0) {
                text.append(rule());
            }
            text.append(row(row));
        }
        return text.toString();
    }

    private String columnLetters() {
        List<String> letters = new ArrayList<>();
        for (int column = 0; column < rules.columns(); column++) {
            letters.add(" " + pad(Character.toString('a' + column), width) + " ");
        }
        return "    " + style.faint(String.join(ruled ? " " : "", letters).stripTrailing()) + "\n";
    }

    private String rule() {
        String dashes = (style.unicode() ? "─" : "-").repeat(width + 2);
        String rule = String.join(style.unicode() ? "┼" : "+", Collections.nCopies(rules.columns(), dashes));
        return "    " + style.faint(rule) + "\n";
    }

    private String row(int row) {
        List<String> squares = new ArrayList<>();
        for (int column = 0; column < rules.columns(); column++) {
            squares.add(square(new Square(row, column)));
        }
        String bar = ruled ? style.faint(style.unicode() ? "│" : "|") : "";
        String line = style.faint(pad(String.valueOf(row + 1), 3)) + " " + String.join(bar, squares);
        return line.stripTrailing() + "\n";
    }

    private String square(Square square) {
        Optional<Mark> owner = position.board().markAt(square);
        if (owner.isEmpty()) {
            return " " + free(square) + " ";
        }
        Mark mark = owner.get();
        String padding = " ".repeat(width - 1);
        if (position.outcome().orElse(null) instanceof Outcome.Win win
                && win.line().contains(square)) {
            return padding + style.inverse(style.of(mark, "[" + mark + "]"));
        }
        return padding + style.of(mark, lastMove.equals(Optional.of(square)) ? "(" + mark + ")" : " " + mark + " ");
    }

    private String free(Square square) {
        String note = notes.get(square);
        if (note != null) {
            return pad(note, width);
        }
        return style.faint(pad(ruled && notes.isEmpty() ? label(square, rules) : ".", width));
    }

    private static String pad(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
