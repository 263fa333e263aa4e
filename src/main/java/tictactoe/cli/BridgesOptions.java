package tictactoe.cli;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.bridges.Publisher;
import tictactoe.bridges.Settings;
import tictactoe.text.Refusal;
import tictactoe.view.Terminal;

/** The flags that publish a game. */
final class BridgesOptions {
    @Option(
            names = "--bridges",
            paramLabel = "NUMBER",
            arity = "0..1",
            fallbackValue = "",
            description = "Draw the game on BRIDGES, as this assignment or a free one. Needs BRIDGES_USER and"
                    + " BRIDGES_API_KEY.")
    private @Nullable String number;

    @Option(
            names = "--bridges-server",
            paramLabel = "SERVER",
            description = "A URL, or live (default), clone, games, games-clone or local.")
    private String server = "";

    @Option(names = "--replace", description = "Erase the assignment if its number is in use.")
    private boolean replace;

    Optional<Publisher.Target> target(Terminal terminal) {
        if (number == null) {
            if (replace || !server.isEmpty()) {
                throw new Refusal((replace ? "--replace" : "--bridges-server") + " needs --bridges as well");
            }
            return Optional.empty();
        }
        Settings settings = new Settings(System.getenv(), terminal::warn);
        OptionalInt assignment = settings.assignment(number);
        return Optional.of(
                new Publisher.Target(settings.account(server), assignment, replace && assignment.isPresent()));
    }
}
