package tictactoe.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.engine.Coach;
import tictactoe.engine.Review;
import tictactoe.engine.ReviewedTurn;
import tictactoe.engine.Value;
import tictactoe.engine.Verdict;
import tictactoe.engine.WinningLine;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.game.Turn;
import tictactoe.testing.Games;
import tictactoe.testing.JsonText;

class ReviewTextTest {
    @Test
    void showsWhereTheGameTurnedAndWhy() {
        assertThat(ReviewText.of(review(Games.classic("5,2,1,9,7,4,3")), Style.PLAIN))
                .isEqualTo("""
                X won in 7 turns. The turning point was turn 2.

                Turn 2: O played 2, which loses.
                This turns a draw into a loss. X can now force a win. X plays 1, so O must
                block at 9. Then X plays 4, a fork, which threatens to win at both 6 and 7, and
                O can block only one. Playing 1, 3, 7 or 9 would have held the draw.

                Before the turn (* was played, ! was better):
                      a    b    c
                  1  1! | 2* | 3!
                    ----+----+----
                  2   4 |  X |  6
                    ----+----+----
                  3  7! |  8 | 9!

                How X wins, move by move, with X first:
                       a     b     c
                  1  1st |   O |   .
                    -----+-----+-----
                  2  3rd |   X | 5th
                    -----+-----+-----
                  3  4th |   . | 2nd
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5             | This holds the draw.
            5,2,1         | X can still force a win.
            5,2,1,9       | O was already lost against the best play, so this turn is not to blame.
            1,4,2,5,3     | This wins the game.
            1,5,2,skip    | This turns a draw into a loss. X was threatening to win at 3, and this does not stop it. \
            Playing 3 would have held the draw.
            1,4,2,5,9     | This turns a win into a loss. O was threatening to win at 6, and this does not stop it. \
            Playing 3 would have won.
            1,4,2,5,6     | This turns a win into a draw. X could have won at once at 3.
            1,5,9,3       | This turns a draw into a loss. It allows a fork. X plays 7, which threatens to win at \
            both 4 and 8, and O can block only one. Playing 2, 4, 6 or 8 would have held the draw.
            1,2,3         | This turns a win into a draw. X could have forced a win. X plays 5, so O must block at 9. \
            Then X plays 4, a fork, which threatens to win at both 6 and 7, and O can block only one. \
            Playing 4 or 7 would also have won.
            """)
    void explainsTheLastTurn(String turns, String words) {
        List<ReviewedTurn> reviewed = review(Games.classic(turns)).turns();

        assertThat(explanation(reviewed.get(reviewed.size() - 1))).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | ''                | Nobody has had a turn yet, so there is nothing to review.
            3 | 5,1,9,3,2,8,4,6,7 | The game was drawn in 9 turns. Nobody made a mistake.
            3 | 5,2,8,1           | The game is still open after 4 turns. There were 2 mistakes, the last on turn 3.
            2 | 5,1,2             | X won in 3 turns. Nobody made a mistake: X could force a win from the start.
            """)
    void sumsUpTheGame(int k, String turns, String summary) {
        assertThat(ReviewText.summary(review(Games.of(new Rules(3, 3, k), Mark.X, turns))))
                .isEqualTo(summary);
    }

    @Test
    void aRepeatedMistakeIsExplainedOnce() {
        String text = ReviewText.of(review(Games.classic("1,4,2,5" + ",skip".repeat(1_000))), Style.PLAIN);

        assertThat(text)
                .containsOnlyOnce("X skipped")
                .contains("Turn 5 (and 499 more turns like it): X skipped, which loses.");
    }

    @Test
    void onlyTheLastSixTurningPointsAreDrawn() {
        String text = ReviewText.of(review(Games.classic("1,4,2,5,skip,skip,7,skip,8,skip,skip")), Style.PLAIN);

        assertThat(text.lines().filter(line -> line.startsWith("Turn "))).hasSizeGreaterThan(6);
        assertThat(text.lines().filter(line -> line.startsWith("Before the turn")))
                .hasSize(6);
    }

    @Test
    void anUnprovedTurnIsNeverCalledAMistake() {
        Game game = Games.of(new Rules(1, 10, 4), Mark.X, "d1,skip,e1,j1");
        List<Square> moves = List.of(new Square(0, 2), new Square(0, 1), new Square(0, 5));
        ReviewedTurn turn = new ReviewedTurn(
                game.undo().position(),
                new Turn.Move(new Square(0, 9)),
                Verdict.UNKNOWN,
                Value.UNKNOWN,
                Value.X,
                List.of(),
                Optional.of(new Square(0, 5)),
                Optional.of(new WinningLine(game.position(), moves)));

        assertThat(explanation(turn))
                .startsWith("From here on O is lost. It allows a fork. X plays c1,")
                .endsWith("It is not proved whether O could still have saved the game."
                        + " The best try looks to be f1, but that is only a guess.");
        assertThat(ReviewBoards.choice(turn, Style.PLAIN)
                        + ReviewBoards.line(turn.line().get(), Style.PLAIN))
                .isEqualTo("""
                Before the turn (* was played):
                     a  b  c  d  e  f  g  h  i  j
                  1  .  .  .  X  X  .  .  .  .  *
                How X wins, move by move, with X first:
                     a  b  c  d  e  f  g  h  i  j
                  1  .  2  1  X  X  3  .  .  .  O
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8,h9                      | No mistake was proved. Nothing was proved about 2 turns.
            b1,a3,c1,b3,d1,c3,e1,a1,f1 | X had a forced win after turn 6. Nothing was proved about 6 turns.
            """)
    void theSummarySaysWhatWasNotProved(String turns, String ending) {
        Review review = new Coach().review(Games.of(Rules.of(15, 15), Mark.X, turns), Duration.ZERO);

        assertThat(ReviewText.summary(review)).endsWith(ending);
    }

    @Test
    void aLineTellsForcedRepliesFromFreeOnes() {
        Game game = Games.of(new Rules(4, 4, 3), Mark.X, "skip,1,skip,2");
        List<Square> moves =
                Stream.of(3, 16, 7, 11, 6, 5, 8).map(game.rules()::square).toList();

        assertThat(new LineWords(new WinningLine(game.position(), moves)).story())
                .startsWith("X blocks at 3 and O tries 16. X plays 7, so O must block at 11. Then X plays 6, a fork,")
                .endsWith("O's other defences lose too.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNKNOWN | UNKNOWN | It is not proved whether this turn changed the result.
            UNKNOWN | X       | X could have forced a win. This turn may keep the win too, but that is not proved.
            OK      | UNKNOWN | X had to block here.
            """)
    void explainsATurnWhoseResultIsOpen(Verdict verdict, Value before, String words) {
        ReviewedTurn turn = new ReviewedTurn(
                Games.classic("").position(),
                new Turn.Move(new Square(0, 0)),
                verdict,
                before,
                Value.UNKNOWN,
                List.of(),
                Optional.empty(),
                Optional.empty());

        assertThat(explanation(turn)).isEqualTo(words);
    }

    @Test
    void jsonHasAnObjectForEveryTurn() {
        Review review = review(Games.classic("1,5,2,skip"));

        List<JsonText> turns = JsonText.parse(Json.object(json -> ReviewJson.write(review, json)))
                .list("turns");

        assertThat(turns).hasSize(4);
        assertThat(turns.get(2)).isEqualTo(JsonText.parse("""
                {"turn": 3, "mark": "X", "square": 2, "verdict": "ok", "before": "draw", "after": "draw"}"""));
        assertThat(turns.get(3)).isEqualTo(JsonText.parse("""
                {"turn": 4, "mark": "O", "verdict": "losing", "before": "draw", "after": "X", "better": [3],
                 "winner": "X", "line": [3], "explanation": "%s"}""".formatted(
                        explanation(review.turns().get(3)))));
    }

    private static Review review(Game game) {
        return new Coach().review(game, Duration.ofMinutes(1));
    }

    private static String explanation(ReviewedTurn turn) {
        return new ReviewWords(turn).explanation();
    }
}
