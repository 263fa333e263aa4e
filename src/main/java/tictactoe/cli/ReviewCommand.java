package tictactoe.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.engine.Coach;
import tictactoe.engine.Review;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.match.Match;
import tictactoe.match.SavedGame;
import tictactoe.match.Seat;
import tictactoe.text.Refusal;
import tictactoe.view.Json;
import tictactoe.view.ReviewJson;
import tictactoe.view.ReviewText;
import tictactoe.view.Terminal;

@Command(
        name = "review",
        description = "Say where a game turned, and why.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  tictactoe review game.txt", "  tictactoe review --moves 5,2,1,9 --json"})
final class ReviewCommand implements Job {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A saved game.")
    private @Nullable Path file;

    @Option(names = "--moves", paramLabel = "LIST", description = "The turns: numbers, names or skip, with commas.")
    private @Nullable String moves;

    @Option(names = "--first", paramLabel = "x|o", description = "Who started (default: x).")
    private @Nullable Mark first;

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Option(names = "--time", paramLabel = "SECONDS", description = "The most that the review takes (default: 10).")
    private Duration time = Duration.ofSeconds(10);

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Exit run(Terminal terminal) {
        Game game = game();
        terminal.progress("Going over the game...");
        Review review = new Coach().review(game, time);
        terminal.progress("");
        terminal.print(
                json
                        ? Json.object(fields -> ReviewJson.write(review, fields)) + "\n"
                        : ReviewText.of(review, terminal.style()));
        return Exit.DONE;
    }

    private Game game() {
        if (file != null) {
            if (moves != null || first != null || board.given()) {
                throw new Refusal("give a saved game or --moves with its flags, not both. In --moves, put commas"
                        + " between the turns.");
            }
            return SavedGame.read(file).game();
        }
        if (moves == null) {
            throw new Refusal("give a saved game to review, or its turns, as in --moves 5,2,1,9");
        }
        Game start = Game.start(board.rules(), first == null ? Mark.X : first);
        try {
            return new Match(Optional.empty(), Seat.ANYBODY, Seat.ANYBODY, start)
                    .playAll(moves)
                    .game();
        } catch (IllegalArgumentException wrong) {
            throw new Refusal("--moves", wrong);
        }
    }
}
