package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.testing.Program;
import tictactoe.testing.Result;

/** The launcher on a machine that lacks something. Its builds are tried by .ci/installed. */
class LauncherIT {
    @TempDir
    Path bin;

    @BeforeEach
    void makeABareMachine() throws IOException {
        Files.copy(Path.of("tictactoe"), bin.resolve("tictactoe"));
        Files.createSymbolicLink(
                bin.resolve("sed"),
                Path.of(Program.of("sh", "-c", "command -v sed").run().out().strip()));
    }

    @Test
    void saysThatJavaIsMissing() {
        assertRefused("Java 17 or later is needed, and none was found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "11.0.2"})
    void saysThatJavaIsTooOld(String version) throws IOException {
        Path java =
                Files.writeString(bin.resolve("java"), "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        assertRefused("Install a newer JDK");
    }

    @Test
    void saysThatMavenIsMissing() throws IOException {
        Files.createSymbolicLink(bin.resolve("java"), Path.of(Program.JAVA));

        assertRefused("Maven is needed");
    }

    private void assertRefused(String message) {
        Result result = Program.of("/bin/sh", "tictactoe")
                .in(bin)
                .with("PATH", bin.toString())
                .with("JAVA_HOME", "")
                .run();

        assertThat(result.err()).hasLineCount(1).contains(message);
        assertThat(List.of(result.exit(), result.out())).containsExactly(2, "");
    }
}
