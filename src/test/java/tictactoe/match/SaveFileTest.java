package tictactoe.match;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.testing.Games.everyday;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aFailureIsReportedOnceAndTheNextTurnMendsIt() throws IOException {
        Path file = folder.resolve("away/game.txt");
        SaveFile saver = new SaveFile(file, warnings::add);

        saver.see(everyday("5"));
        saver.see(everyday("5,1"));
        assertThat(warnings).singleElement().asString().contains("no such file or folder", "Play goes on");

        Files.createDirectory(file.getParent());
        saver.see(everyday("5,1,9"));
        assertThat(saver.finish()).isTrue();
        assertThat(SavedGame.read(file)).isEqualTo(everyday("5,1,9"));
        assertThat(file.getParent().toFile().list()).containsExactly("game.txt");
    }

    @Test
    void aResumedFileKeepsItsTextUntilATurnAndItsLinkAndPermissionsAfter() throws IOException {
        String typed = "# mine\ntictactoe format 1\nmoves: b2\n";
        Path file = Files.writeString(folder.resolve("game.txt"), typed);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        SaveFile saver = new SaveFile(link, everyday("5"), warnings::add);

        saver.see(everyday("5"));
        assertThat(file).hasContent(typed);

        saver.see(everyday("5,1"));
        assertThat(SavedGame.read(file)).isEqualTo(everyday("5,1"));
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }
}
