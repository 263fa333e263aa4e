package tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.engine.Coach;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.testing.Games;

class ReasonTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            XX./OO./... x | Play 3: it wins the game.
            XX./.O./... o | Play 3: it blocks X's line and holds the draw.
            XO./.X./... o | Play 9: it blocks X's line, though X can still force a win.
            XX./O../.O. o | Play 3: it blocks X's line and forces a win.
            X.O/.O./..X x | Play 7: it makes a fork, threatening to win at 4 and 8, and O can block only one.
            XO./.../... x | Play 4: it forces a win, whatever O does.
            .X./X.O/... o | Play 7: it stops X from making a fork at 1 and holds the draw.
            X../.O./..X o | Play 2: it makes X block at 8 and holds the draw.
            X../.../... o | Play 5: it holds the draw.
            .X./X../... o | Play 1: it resists longest, though X can still force a win.
            """)
    void saysWhyAMoveIsBest(String position, String hint) {
        assertThat(hint(Notation.parsePosition(position), Duration.ofMinutes(1)))
                .isEqualTo(hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            skip                    | Try h8: it looks strongest, but this is only a guess.
            h8,a1,i8,a9,j8          | Try g8: it stops X from making a fork at g8 or k8, but this is only a guess.
            b1,a1,c1,o9,d1,a9,e1    | Play f1: it blocks X's line.
            a1,o1,b1,o9,c1,a9,d1,h8 | Play e1: it wins the game.
            """)
    void withNoTimeOnALargeBoardItSaysWhatIsOnlyAGuess(String turns, String hint) {
        assertThat(hint(Games.of(Rules.of(15, 15), Mark.X, turns).position(), Duration.ZERO))
                .isEqualTo(hint);
    }

    @Test
    void aFinishedGameHasNoHint() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> hint(Notation.parsePosition("XXX/OO./... o"), Duration.ZERO))
                .withMessageContaining("the game is over");
    }

    private static String hint(Position position, Duration time) {
        return ReasonText.hint(new Coach().hint(position, time), position);
    }
}
