package tictactoe.match;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import tictactoe.text.IoFailure;

/** A spectator that writes a file at once. It reports a failure when it begins, and tries again at every turn. */
public abstract class FileSpectator implements Spectator {
    private final Path file;
    private final Consumer<String> warn;
    private boolean current = true;

    protected FileSpectator(Path file, Consumer<String> warn) {
        this.file = file;
        this.warn = warn;
    }

    /** Brings the file up to this match, whether or not earlier calls failed. */
    protected abstract void write(Path file, Match match) throws IOException;

    @Override
    public final void see(Match match) {
        try {
            write(file, match);
            current = true;
        } catch (IOException failure) {
            if (current) {
                warn.accept("Could not write " + file + ": " + IoFailure.cause(failure)
                        + ". Play goes on, and each turn tries again.");
            }
            current = false;
        }
    }

    @Override
    public final boolean finish() {
        if (!current) {
            warn.accept(file + " lacks the latest turns, because it could not be written.");
        }
        return current;
    }
}
