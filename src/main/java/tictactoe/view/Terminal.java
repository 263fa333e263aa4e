package tictactoe.view;

import java.io.PrintStream;
import tictactoe.text.LineReader;
import tictactoe.text.Printable;

/**
 * The person at the other end. Results go to standard output; everything else goes to standard error.
 *
 * @param interactive whether standard input and output are a terminal that can redraw a line
 */
public record Terminal(LineReader in, PrintStream out, PrintStream err, Style style, boolean interactive) {
    /** Standard output is gone, as when it is piped into {@code head}, so there is no point in going on. */
    public static final class OutputClosedException extends RuntimeException {}

    /** Writes to standard output at once. */
    public void print(String text) {
        out.print(text);
        if (out.checkError()) {
            throw new OutputClosedException();
        }
    }

    /** Writes a line to standard output at once. */
    public void println(String line) {
        print(line + "\n");
    }

    /** Writes a message to standard error. It may quote anybody's text, so it is made printable first. */
    public void warn(String message) {
        for (String line : message.split("\n", -1)) {
            err.println(Printable.of(line));
        }
    }

    /** Shows how long work is going, on a line that the next call replaces and an empty text clears. */
    public void progress(String text) {
        if (interactive) {
            err.print("\r\033[K" + Printable.of(text));
            err.flush();
        }
    }
}
