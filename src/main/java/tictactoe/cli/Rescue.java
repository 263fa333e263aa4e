package tictactoe.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.match.FileSpectator;
import tictactoe.match.Match;
import tictactoe.match.SaveFile;
import tictactoe.text.Printable;
import tictactoe.view.ReplayPage;
import tictactoe.view.Terminal;

/** Keeps a game whose upload failed, as a replay page and as a saved game that can be published later. */
record Rescue(Match match, Terminal terminal) {
    /** Takes the files that hold the game already, and makes those that are missing. */
    void keep(Optional<Path> replayPage, Optional<Path> savedGame, String bridgesFlags) {
        replayPage
                .or(() -> write(".html", file -> new ReplayPage(file, terminal::warn)))
                .ifPresent(file -> terminal.warn("The same pictures are in " + file + "."));
        savedGame
                .or(() -> write(".txt", file -> new SaveFile(file, terminal::warn)))
                .ifPresent(file -> terminal.warn("The game is saved. To publish it:\n" + Invocation.command()
                        + " --resume " + Printable.shellWord(file.toString()) + " " + bridgesFlags));
    }

    /** Tries the current folder, then the temporary one. */
    private Optional<Path> write(String extension, Function<Path, FileSpectator> writer) {
        for (Path folder : List.of(Path.of(""), Path.of(System.getProperty("java.io.tmpdir")))) {
            Path file = unusedName(folder, extension);
            if (Files.isWritable(folder.toAbsolutePath())) {
                FileSpectator spectator = writer.apply(file);
                spectator.see(match);
                if (spectator.finish()) {
                    return Optional.of(file);
                }
            }
        }
        return Optional.empty();
    }

    private static Path unusedName(Path folder, String extension) {
        Path file = folder.resolve("tictactoe-game" + extension);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = folder.resolve("tictactoe-game-" + number + extension);
        }
        return file;
    }
}
