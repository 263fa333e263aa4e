package tictactoe.match;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.engine.Level;
import tictactoe.game.Mark;
import tictactoe.game.Rules;
import tictactoe.lab.Lab;
import tictactoe.testing.Games;
import tictactoe.text.Refusal;

class SavedGameTest {
    /** Users have files like this one. Neither it nor this test may ever change. */
    @Test
    void format1OpensWhole() {
        assertThat(SavedGame.read(Path.of("src/test/resources/saved/format-1.txt")))
                .isEqualTo(new Match(
                        Optional.of(Lab.NUMBERED),
                        new Seat.Person("Zoë & <Co>"),
                        new Seat.Machine(Level.HARD),
                        Games.of(Rules.CLASSIC, Mark.O, "5 skip 1 9 " + "skip ".repeat(16) + "3 2")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe format 1\no: computer easy\nmoves: 5 1 skip",
                "\uFEFFTICTACTOE FORMAT 1\r\n\r\nO: COMPUTER EASY\r\nMOVES: B2, A1, SKIP\r\n",
                "\n# Tuesday\n  tictactoe  format 1 \n\tmoves :5,\n1;skip\n o = computer\teasy \n board 3 x 3\n",
                "tictactoe format 1\rlab: None\rx: Person\ro:computer easy\rmoves:\r5\r1\rskip\r"
            })
    void aFileOpensAsPeopleTypeIt(String text) throws IOException {
        assertThat(SavedGame.read(text.getBytes(UTF_8)))
                .isEqualTo(new Match(
                        Optional.empty(), Seat.ANYBODY, new Seat.Machine(Level.EASY), Games.classic("5 1 skip")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                              | this is empty
            My game~tictactoe format 1~moves:               | line 1: a saved game starts with
            tictactoe format 2~anything                     | line 1: format 2 needs a newer version
            tictactoe format 1~board: 3x3                   | line 2: the file ends here without
            tictactoe format 1~colour: red~moves:           | line 2: "colour" is not a field
            tictactoe format 1~moves:~colour: red           | line 3: "colour" is not a field
            tictactoe format 1~k: 3~k: 3~moves:             | line 3: "k" was already given on line 2
            tictactoe format 1~board: 20x3~moves:           | line 2: a board's sides go from 1 to 19
            tictactoe format 1~k: 4~moves:                  | line 2: on a 3x3 board k goes from 1 to 3
            tictactoe format 1~k: many~moves:               | line 2: "many" is not a k
            tictactoe format 1~lab: third~moves:            | line 2: "third" is not one of coordinates or numbered
            tictactoe format 1~board: 4x4~lab: numbered~moves: | line 3: the labs are played on 3x3
            tictactoe format 1~x: robot~moves:              | line 2: "robot" is not a player
            tictactoe format 1~x: computer best~moves:      | line 2: "best" is not one of easy, medium or hard
            tictactoe format 1~first: random~moves:         | line 2: "random" is not a mark
            tictactoe format 1~moves: 5~~1 5                | line 4: turn 3: square 5 (b2) is already taken by X
            tictactoe format 1~moves: 1 4 2 5 3 6           | line 2: turn 6: the game is already over
            tictactoe format 1~moves: 1.5                   | line 2: turn 1: "1.5" is not a square
            """)
    void anythingElseIsRefusedWithItsLineAndCause(String lines, String message) {
        assertRefused(lines.replace('~', '\n').getBytes(UTF_8), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A\uFEFF", "\u00A0A\u202FB", "A\nmoves: 5", "\uFFFD", ": #"})
    void anyNameComesBackAsItWasKept(String name) throws IOException {
        Match match = new Match(Optional.empty(), new Seat.Person(name), Seat.ANYBODY, Games.classic(""));

        assertThat(SavedGame.read(SavedGame.write(match).getBytes(UTF_8))).isEqualTo(match);
    }

    @Test
    void aPlayerMayHaveAColonOrNoLevel() throws IOException {
        Match match = SavedGame.read("tictactoe format 1\nx: person: Left\no: computer\nmoves:".getBytes(UTF_8));

        assertThat(match.x()).isEqualTo(new Seat.Person("Left"));
        assertThat(match.o()).isEqualTo(new Seat.Machine(Level.MEDIUM));
    }

    @Test
    void eachLimitIsRefusedByName() throws IOException {
        String longest = "tictactoe format 1\nmoves:" + "\nskip".repeat(Match.MOST_TURNS);

        assertThat(SavedGame.read(longest.getBytes(UTF_8)).game().turnCount()).isEqualTo(Match.MOST_TURNS);
        assertRefused((longest + " 5").getBytes(UTF_8), "line 10002: turn 10001: a game may have at most 10,000");
        assertRefused(new byte[SavedGame.LARGEST + 1], "this is larger than 1 MB");
        assertRefused(longest.getBytes(UTF_16), "line 1: the line holds bytes that are not UTF-8");
    }

    private static void assertRefused(byte[] content, String message) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> SavedGame.read(content))
                .withMessageStartingWith(message);
    }
}
