package tictactoe.view;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/** Writes JSON on one line, in ASCII, so that it reads the same under every locale. */
public final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    /** The fields of one object. */
    @FunctionalInterface
    public interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private Json() {}

    /** Returns the object that has these fields. */
    public static String object(Fields fields) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    /** Writes a field that lists squares by their numbers. */
    public static void writeSquares(String field, List<Square> squares, Rules rules, JsonGenerator json)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (Square square : squares) {
            json.writeNumber(rules.numberOf(square));
        }
        json.writeEndArray();
    }
}
