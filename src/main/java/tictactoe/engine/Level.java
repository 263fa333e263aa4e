package tictactoe.engine;

import java.util.Locale;

/** How well the {@link Computer} plays. */
public enum Level {
    /** Plays at random near the other marks, and sees neither its own wins nor yours. */
    EASY,

    /** Takes a win and blocks a threat, but looks no further, so it falls to a fork. */
    MEDIUM,

    /** Plays perfectly wherever it has time to finish the proof, and makes its best guess elsewhere. */
    HARD;

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
