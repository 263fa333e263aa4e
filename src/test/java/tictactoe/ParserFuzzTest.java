package tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tictactoe.game.Game;
import tictactoe.game.Notation;
import tictactoe.game.Position;
import tictactoe.game.Square;
import tictactoe.match.Match;
import tictactoe.match.SavedGame;
import tictactoe.match.Seat;
import tictactoe.testing.Games;
import tictactoe.text.Refusal;

/** Two laws for every format: what is written is read back, and damaged text is either read or refused in words. */
class ParserFuzzTest {
    private static final int DAMAGES = Integer.getInteger("fuzz", 10);

    private static final List<String> SPLINTERS = List.of(
            "",
            "",
            " ",
            "\n",
            "\r",
            "\t",
            ",",
            ":",
            "=",
            "/",
            ".",
            "#",
            "-",
            "0",
            "9",
            "x",
            "O",
            "k",
            "skip",
            "person",
            "\0",
            "\u0085",
            "\u00A0",
            "\u2003",
            "\u2028",
            "\uFEFF",
            "İ",
            "\uD83D\uDE00",
            "99999999999");

    @Provide
    Arbitrary<Game> games() {
        return Games.any();
    }

    @Property(seed = "1", tries = 150)
    void positions(@ForAll("games") Game game, @ForAll long seed) {
        assertThat(Notation.parsePosition(game.position().toString())).isEqualTo(game.position());

        Random random = new Random(seed);
        for (int i = 0; i < DAMAGES; i++) {
            try {
                Position read = Notation.parsePosition(damage(game.position().toString(), random));
                assertThat(Notation.parsePosition(read.toString())).isEqualTo(read);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).isExactlyInstanceOf(IllegalArgumentException.class);
            }
        }
    }

    @Property(seed = "2", tries = 150)
    void moves(@ForAll("games") Game game, @ForAll long seed) {
        Random random = new Random(seed);
        Square square = game.rules().square(1 + random.nextInt(game.rules().squareCount()));
        for (String written :
                List.of(square.toString(), String.valueOf(game.rules().numberOf(square)))) {
            assertThat(Notation.parseSquare(written, game.rules())).isEqualTo(square);
            for (int i = 0; i < DAMAGES; i++) {
                try {
                    assertThat(Notation.parseSquare(damage(written, random), game.rules()))
                            .isIn(game.rules().squares());
                } catch (IllegalArgumentException refusal) {
                    assertThat(refusal.getMessage()).containsAnyOf("is not a square", "is off the board");
                }
            }
        }
    }

    @Property(seed = "3", tries = 150)
    void savedGames(@ForAll("games") Game game, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Match match = new Match(Optional.empty(), new Seat.Person(damage("A", random)), Seat.ANYBODY, game);
        assertThat(read(SavedGame.write(match))).isEqualTo(match);

        for (int i = 0; i < DAMAGES; i++) {
            Match read;
            try {
                read = read(damage(SavedGame.write(match), random));
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).matches("(?s)line \\d+: .*");
                continue;
            }
            assertThat(read(SavedGame.write(read))).isEqualTo(read);
        }
    }

    private static Match read(String text) throws IOException {
        return SavedGame.read(text.getBytes(UTF_8));
    }

    private static String damage(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(damaged.length() + 1);
            damaged.replace(at, at + random.nextInt(3), SPLINTERS.get(random.nextInt(SPLINTERS.size())));
        }
        return damaged.toString();
    }
}
