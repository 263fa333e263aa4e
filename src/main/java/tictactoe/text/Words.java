package tictactoe.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.StringTokenizer;

/** Cuts text into words, and joins words into English. */
public final class Words {
    private static final String SPACES = " \t\n\r\f\u000B";

    private Words() {}

    /** Returns what stands between the spaces. */
    public static List<String> of(String text) {
        return split(text, SPACES);
    }

    /** Returns the items of a list written with spaces, commas or semicolons between them. */
    public static List<String> items(String text) {
        return split(text, SPACES + ",;");
    }

    /** Reads a sign, if any, and digits. A number too large for an int comes back as the largest one. */
    public static OptionalInt integer(String word) {
        if (!word.matches("[+-]?[0-9]+")) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(Integer.parseInt(word));
        } catch (NumberFormatException tooLarge) {
            return OptionalInt.of(Integer.MAX_VALUE);
        }
    }

    /** Returns the choice that is written as this word, in any letter case, or says which words there are. */
    public static <T> T oneOf(T[] choices, String word) {
        List<String> names = new ArrayList<>();
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(word.strip())) {
                return choice;
            }
            names.add(choice.toString().toLowerCase(Locale.ROOT));
        }
        throw new IllegalArgumentException(Printable.quote(word) + " is not one of " + join(names, "or"));
    }

    /** Returns "a", "a and b" or "a, b and c", with the given word in place of "and". */
    public static String join(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** Returns "1 move" or "2 moves", for a noun whose plural adds an s. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a clause as a sentence, with a capital and a full stop. */
    public static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }

    private static List<String> split(String text, String separators) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }
}
