package tictactoe.match;

import tictactoe.engine.Level;
import tictactoe.text.Printable;

/** Who plays one of the marks. */
public sealed interface Seat {
    /** A person who has given no name. */
    Seat ANYBODY = new Person("");

    /** A person, whose name may be empty. It is kept as one printable line, so every file and page can hold it. */
    record Person(String name) implements Seat {
        public static final int LONGEST_NAME = 40;

        public Person {
            // A name that the locale could not decode must not spoil the saved file.
            name = Printable.of(name).replace('\uFFFD', '?').strip();
            if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
                throw new IllegalArgumentException("a name may have at most " + LONGEST_NAME + " characters");
            }
        }
    }

    /** The computer. */
    record Machine(Level level) implements Seat {}
}
