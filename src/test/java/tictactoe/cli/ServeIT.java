package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.testing.Eventually;
import tictactoe.testing.Program;
import tictactoe.testing.Result;
import tictactoe.testing.Running;

class ServeIT {
    @Test
    void aPortInUseGetsAClearMessage() {
        try (Running first =
                Program.tictactoe("serve", "--port", "0", "--no-open").start()) {
            String url = first.await("\n").out().strip();
            assertThat(url).matches("http://127\\.0\\.0\\.1:\\d+");

            Result second = Program.tictactoe(
                            "serve",
                            "--no-open",
                            "--port",
                            String.valueOf(URI.create(url).getPort()))
                    .run();
            assertThat(second.err()).contains("already in use", "--port 0");
            assertThat(second.exit()).isEqualTo(2);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theBrowserIsOpenedAtTheAddress(@TempDir Path bin) throws IOException {
        Path opened = bin.resolve("opened");
        Path opener = Files.writeString(bin.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" > '" + opened + "'\n");
        assertThat(opener.toFile().setExecutable(true)).isTrue();

        try (Running server = Program.tictactoe("serve", "--port", "0")
                .with("PATH", bin.toString())
                .start()) {
            Eventually.holds(() -> opened.toFile().length() > 0, server::err);
            assertThat(opened).hasContent(server.await("\n").out());
        }
    }
}
