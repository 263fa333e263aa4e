package tictactoe.bridges;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.text.Refusal;

/**
 * Works out where to publish from the flags and the environment. As in the official clients, a {@code FORCE_BRIDGES_*}
 * variable beats everything else. No complaint quotes a value, since a key in the wrong place is still a key.
 */
public record Settings(Map<String, String> environment, Consumer<String> warn) {
    static final String LIVE = "https://assignments.bridgesuncc.org";

    private static final Map<String, String> SERVERS = Map.of(
            "live", LIVE,
            "clone", "http://assignments-clone.bridgesuncc.org",
            "games", "http://games.bridgesuncc.org",
            "games-clone", "http://games-clone.bridgesuncc.org",
            "local", "http://127.0.0.1:3000");

    /** Takes the value of {@code --bridges-server}, which is empty if it was not given. */
    public Account account(String serverFlag) {
        URI server = server(choose("FORCE_BRIDGES_APISERVER", "--bridges-server", serverFlag));
        Optional<String> user = first("FORCE_BRIDGES_USERNAME", "BRIDGES_USER", "BRIDGES_USER_NAME");
        Optional<String> key = first("FORCE_BRIDGES_APIKEY", "BRIDGES_API_KEY");
        if (user.isEmpty() || key.isEmpty()) {
            String missing = key.isPresent()
                    ? "BRIDGES_USER is"
                    : user.isPresent() ? "BRIDGES_API_KEY is" : "BRIDGES_USER and BRIDGES_API_KEY are";
            throw new Refusal(missing + " not set. Log in at " + server + "/profile to find your user name and key.\n"
                    + "With no account, --replay game.html writes the same pictures to a page.");
        }
        return new Account(server, user.get(), key.get());
    }

    /** Takes the value of {@code --bridges}, which is empty if any free number will do. */
    public OptionalInt assignment(String numberFlag) {
        Choice choice = choose("FORCE_BRIDGES_ASSIGNMENT", "--bridges", numberFlag);
        if (choice.value.isEmpty()) {
            return OptionalInt.empty();
        }
        if (!choice.value.matches("\\d{1,10}") || Long.parseLong(choice.value) > Integer.MAX_VALUE) {
            throw new Refusal(choice.source + " takes an assignment number from 0 to " + Integer.MAX_VALUE);
        }
        return OptionalInt.of(Integer.parseInt(choice.value));
    }

    private record Choice(String source, String value) {}

    private Choice choose(String variable, String flag, String given) {
        Optional<String> forced = first(variable);
        if (forced.isPresent() && !given.isEmpty() && !given.equals(forced.get())) {
            warn.accept(variable + " is set, and takes the place of " + flag + ".");
        }
        return new Choice(forced.isPresent() ? variable : flag, forced.orElse(given.strip()));
    }

    private Optional<String> first(String... variables) {
        return Stream.of(variables)
                .map(variable -> environment.getOrDefault(variable, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static URI server(Choice choice) {
        String address = choice.value.isEmpty()
                ? LIVE
                : SERVERS.getOrDefault(choice.value.toLowerCase(Locale.ROOT), choice.value);
        Refusal unusable = new Refusal(choice.source + " takes live, clone, games, games-clone, local or a plain"
                + " address such as http://127.0.0.1:3000");
        try {
            URI server = new URI(address.replaceFirst("/+$", ""));
            boolean web = "http".equalsIgnoreCase(server.getScheme()) || "https".equalsIgnoreCase(server.getScheme());
            boolean plain = server.getUserInfo() == null && server.getQuery() == null && server.getFragment() == null;
            if (!web || !plain || server.getHost() == null || server.getPort() > 0xFFFF) {
                throw unusable;
            }
            return server;
        } catch (URISyntaxException malformed) {
            throw unusable;
        }
    }
}
