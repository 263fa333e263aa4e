package tictactoe.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LineReaderTest {
    @Test
    void everyLineEndAndAByteOrderMarkAreUnderstood() throws IOException {
        assertThat(read("\uFEFFa\r\nb\rc\n\r\nd\u00A0e".getBytes(UTF_8)))
                .containsExactly(
                        new Line(1, "a"), new Line(2, "b"), new Line(3, "c"), new Line(4, ""), new Line(5, "d e"));
    }

    @Test
    void aLineOverTheLimitIsDefectiveAndTheNextIsNot() throws IOException {
        String longest = "7".repeat(LineReader.LONGEST);

        assertThat(read((longest + "7\n" + longest).getBytes(UTF_8)))
                .extracting(line -> line.defect().isPresent())
                .containsExactly(true, false);
    }

    @Test
    void brokenBytesAreADefect() throws IOException {
        assertThat(read(new byte[] {'5', (byte) 0xFF}).get(0).defect())
                .contains("the line holds bytes that are not UTF-8 text");
    }

    @Test
    void aLineWithNoEndIsRefused() {
        assertThatIOException().isThrownBy(() -> read(new byte[50_000_001])).withMessageContaining("has no end");
    }

    private static List<Line> read(byte[] bytes) throws IOException {
        LineReader reader = new LineReader(new ByteArrayInputStream(bytes));
        List<Line> lines = new ArrayList<>();
        for (Optional<Line> line = reader.next(); line.isPresent(); line = reader.next()) {
            lines.add(line.get());
        }
        return lines;
    }
}
