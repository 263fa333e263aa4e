package tictactoe.testing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parsed JSON for a test to look into: maps, lists, strings, numbers and booleans. */
public record JsonText(Object value) {
    public static JsonText parse(String text) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            parser.nextToken();
            return new JsonText(read(parser));
        } catch (IOException broken) {
            throw new UncheckedIOException(text, broken);
        }
    }

    public boolean has(String field) {
        return ((Map<?, ?>) value).containsKey(field);
    }

    public JsonText get(String field) {
        if (!has(field)) {
            throw new AssertionError("no field " + field + " in " + value);
        }
        return new JsonText(((Map<?, ?>) value).get(field));
    }

    public String text(String field) {
        return (String) get(field).value;
    }

    public int number(String field) {
        return (Integer) get(field).value;
    }

    public List<JsonText> list(String field) {
        return ((List<?>) get(field).value).stream().map(JsonText::new).toList();
    }

    private static Object read(JsonParser parser) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            while (parser.nextValue() != JsonToken.END_OBJECT) {
                fields.put(parser.currentName(), read(parser));
            }
            return fields;
        }
        if (parser.isExpectedStartArrayToken()) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        }
        JsonToken token = parser.currentToken();
        return token.isNumeric()
                ? parser.getNumberValue()
                : token.isBoolean() ? parser.getBooleanValue() : parser.getText();
    }
}
