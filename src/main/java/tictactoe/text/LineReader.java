package tictactoe.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;

/** Reads UTF-8 text a line at a time, in bounded memory. A line ends with LF, CRLF or CR. */
public final class LineReader {
    /** The longest line that is kept, in characters. */
    public static final int LONGEST = 65_536;

    /** A line that is still going after this many characters is taken to have no end. */
    private static final int ENDLESS = 50_000_000;

    static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int next;
    private int filled;
    private boolean afterCarriageReturn;
    private int number;

    public LineReader(InputStream bytes) {
        reader = new InputStreamReader(bytes, UTF_8);
    }

    /** Returns the next line, or nothing at the end of input. It never waits for more than that line. */
    public Optional<Line> next() throws IOException {
        int character = read();
        if (afterCarriageReturn && character == '\n') {
            character = read();
        }
        if (character < 0) {
            return Optional.empty();
        }
        number++;
        StringBuilder text = new StringBuilder();
        for (int length = 0; character >= 0 && character != '\n' && character != '\r'; length++) {
            if (length == ENDLESS) {
                throw new IOException("line " + number + " has no end after 50 million characters");
            }
            if (text.length() <= LONGEST && character != BYTE_ORDER_MARK) {
                // Text pasted from a web page or a document has other kinds of space.
                text.append(Character.isSpaceChar(character) ? ' ' : (char) character);
            }
            character = read();
        }
        afterCarriageReturn = character == '\r';
        return Optional.of(new Line(number, text.toString()));
    }

    private int read() throws IOException {
        if (next >= filled) {
            filled = reader.read(buffer);
            next = 0;
        }
        return filled < 0 ? -1 : buffer[next++];
    }
}
