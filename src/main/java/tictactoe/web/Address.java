package tictactoe.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.match.Match;
import tictactoe.match.MatchFields;
import tictactoe.match.Seat;
import tictactoe.text.Refusal;
import tictactoe.text.Words;

/**
 * A match as the page keeps it in its address, such as {@code board=4x4&o=hard&moves=6,7}. Every field is optional, and
 * with none a person starts against the medium computer.
 */
final class Address implements MatchFields {
    private static final String PERSON = "person";

    private final Map<String, String> fields = new HashMap<>();

    private Address(String query) {
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                fields.put(parts[0], parts[1]);
            }
        }
    }

    static Match read(String query) {
        return new Address(query).match();
    }

    /** Returns the fields that {@link #read} turns back into this match, not yet encoded. */
    static Map<String, String> fields(Match match) {
        Game game = match.game();
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("board", game.rules().size());
        fields.put("k", String.valueOf(game.rules().k()));
        match.lab().ifPresent(lab -> fields.put("lab", lab.toString()));
        putSeat(fields, "x", match.x());
        putSeat(fields, "o", match.o());
        fields.put("first", game.starter() == Mark.X ? "x" : "o");
        fields.put("moves", game.toString());
        return fields;
    }

    private static void putSeat(Map<String, String> fields, String mark, Seat seat) {
        fields.put(mark, seat instanceof Seat.Machine machine ? machine.level().toString() : PERSON);
        if (seat instanceof Seat.Person person && !person.name().isEmpty()) {
            fields.put(mark + "-name", person.name());
        }
    }

    private Match match() {
        Match match = start(seat("x", Seat.ANYBODY), seat("o", new Seat.Machine(Level.MEDIUM)));
        return field("moves", match::playAll, match);
    }

    private Seat seat(String mark, Seat otherwise) {
        Seat seat = field(
                mark,
                text -> text.equals(PERSON) ? Seat.ANYBODY : new Seat.Machine(Words.oneOf(Level.values(), text)),
                otherwise);
        return seat instanceof Seat.Person ? field(mark + "-name", Seat.Person::new, seat) : seat;
    }

    @Override
    public <T> T field(String name, Function<String, T> parser, T otherwise) {
        String encoded = fields.getOrDefault(name, "");
        try {
            return encoded.isEmpty() ? otherwise : parser.apply(URLDecoder.decode(encoded, UTF_8));
        } catch (IllegalArgumentException wrong) {
            throw new Refusal(name, wrong);
        }
    }
}
