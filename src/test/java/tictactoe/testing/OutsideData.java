package tictactoe.testing;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's answers, in the folder that {@code -Doutside.data} names. Without it, the test is skipped. */
public final class OutsideData {
    private OutsideData() {}

    public static Path file(String name) {
        String folder = System.getProperty("outside.data", "");
        assumeFalse(folder.isEmpty(), "-Doutside.data is not set");
        return Path.of(folder, name);
    }

    public static List<String> lines(String name) throws IOException {
        return Files.readAllLines(file(name));
    }
}
