package tictactoe.game;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads marks, board sizes, squares, turns and positions; their {@code toString} writes them. Letter case and
 * surrounding spaces never matter. Text that cannot be read gets an {@link IllegalArgumentException} whose message
 * names the cause.
 */
public final class Notation {
    static final String SKIP = "skip";

    private static final int LONGEST_QUOTE = 24;

    private Notation() {}

    /** Reads {@code x} or {@code o}. */
    public static Mark parseMark(String text) {
        return switch (tidy(text)) {
            case "x" -> Mark.X;
            case "o" -> Mark.O;
            default -> throw new IllegalArgumentException(quote(text) + " is not a mark: use x or o");
        };
    }

    /** Reads {@code ROWSxCOLUMNS}, such as {@code 4x9}, as the rules with that board's usual {@code k}. */
    public static Rules parseSize(String text) {
        Matcher size = Pattern.compile("(\\d{1,9}) *[x×*] *(\\d{1,9})").matcher(tidy(text));
        if (!size.matches()) {
            throw new IllegalArgumentException(quote(text) + " is not a board size: write ROWSxCOLUMNS, such as 4x9");
        }
        return Rules.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    /** Reads the length of a winning line, as the rules with that {@code k} on the same board. */
    public static Rules parseK(String text, Rules board) {
        String word = tidy(text);
        if (!isNumber(word) || number(word) == Integer.MAX_VALUE) {
            throw new IllegalArgumentException(quote(text) + " is not a k: give the length of a winning line");
        }
        return new Rules(board.rows(), board.columns(), number(word));
    }

    /**
     * Reads a square by number or by name, such as {@code 5} or {@code b2}.
     *
     * @throws IllegalMoveException if it is well formed but off the board
     */
    public static Square parseSquare(String text, Rules rules) {
        String word = tidy(text);
        if (isNumber(word)) {
            int number = number(word);
            if (number < 1 || number > rules.squareCount()) {
                throw IllegalMoveException.offBoard(shorten(word), rules);
            }
            return rules.square(number);
        }
        char letter = word.isEmpty() ? ' ' : word.charAt(0);
        if (letter < 'a' || letter > 'z' || !isNumber(word.substring(1).strip())) {
            throw new IllegalArgumentException(
                    quote(text) + " is not a square: use a number such as 1, or a name such as a1");
        }
        int row = number(word.substring(1).strip()) - 1;
        if (!rules.contains(row, letter - 'a')) {
            throw IllegalMoveException.offBoard(shorten(word), rules);
        }
        return new Square(row, letter - 'a');
    }

    /** Reads a square, or the word {@code skip}. */
    public static Turn parseTurn(String text, Rules rules) {
        return tidy(text).equals(SKIP) ? new Turn.Skip() : new Turn.Move(parseSquare(text, rules));
    }

    /**
     * Reads the rows, the side to move and {@code k}, such as {@code X.O/.X./... o 3}. Spaces, commas or semicolons
     * part the three. Without {@code k} the board's usual one is taken.
     */
    public static Position parsePosition(String text) {
        List<String> fields = Pattern.compile("[\\h,;\"]+")
                .splitAsStream(text.strip())
                .filter(field -> !field.isEmpty())
                .toList();
        if (fields.size() < 2 || fields.size() > 3) {
            throw new IllegalArgumentException(
                    quote(text) + " is not a position: give the rows, the side to move and k, such as X.O/.X./... o 3");
        }
        String[] rows = fields.get(0).split("/", -1);
        Rules rules = Rules.of(rows.length, rows[0].length());
        if (fields.size() == 3) {
            rules = parseK(fields.get(2), rules);
        }
        return Position.of(parseRows(rows, rules), parseMark(fields.get(1)));
    }

    private static Board parseRows(String[] rows, Rules rules) {
        Board board = Board.empty(rules);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char symbol = rows[row].charAt(column);
                if ("XOxo.".indexOf(symbol) < 0) {
                    throw new IllegalArgumentException("row " + (row + 1) + " holds "
                            + quote(Character.toString(rows[row].codePointAt(column))) + ": use X, O or a dot");
                }
                if (symbol != '.' && column < rules.columns()) {
                    board = board.with(new Square(row, column), parseMark(String.valueOf(symbol)));
                }
            }
            if (rows[row].length() != rules.columns()) {
                throw new IllegalArgumentException("row " + (row + 1) + " is " + rows[row].length()
                        + " long, but row 1 is " + rules.columns() + " long");
            }
        }
        return board;
    }

    private static String tidy(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    private static boolean isNumber(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return false;
            }
        }
        return !word.isEmpty();
    }

    /** Reads any run of digits. One too large for an int is as far off the board as the largest int. */
    private static int number(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException tooLarge) {
            return Integer.MAX_VALUE;
        }
    }

    private static String quote(String text) {
        return "\"" + shorten(text.strip()) + "\"";
    }

    private static String shorten(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
