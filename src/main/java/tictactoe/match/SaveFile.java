package tictactoe.match;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;

/** Keeps a saved game current. The file is replaced in one step, so a kill or a full disk leaves the previous turn. */
public final class SaveFile extends FileSpectator {
    private String held;

    /** Starts a file, or replaces one. */
    public SaveFile(Path file, Consumer<String> warn) {
        super(file, warn);
        held = "";
    }

    /** Goes on with a file that holds this match. It stays as its owner typed it until there is a new turn. */
    public SaveFile(Path file, Match resumed, Consumer<String> warn) {
        super(file, warn);
        held = SavedGame.write(resumed);
    }

    @Override
    protected void write(Path file, Match match) throws IOException {
        String text = SavedGame.write(match);
        if (!text.equals(held)) {
            // Through a link, it is the file behind it that is replaced.
            replace(Files.exists(file) ? file.toRealPath() : file, text);
            held = text;
        }
    }

    private static void replace(Path file, String text) throws IOException {
        Path draft = file.resolveSibling(".tictactoe-" + UUID.randomUUID());
        try {
            if (Files.exists(file)) {
                Files.copy(file, draft, COPY_ATTRIBUTES);
            }
            Files.writeString(draft, text, CREATE, TRUNCATE_EXISTING, SYNC);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
