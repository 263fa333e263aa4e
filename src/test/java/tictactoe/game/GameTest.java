package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static tictactoe.testing.Games.classic;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import tictactoe.game.IllegalMoveException.Reason;
import tictactoe.testing.Games;

class GameTest {
    private static final Square CENTRE = new Square(1, 1);

    @Test
    void playingLeavesTheEarlierGameAsItWas() {
        Game before = classic("4");
        Game after = before.play(CENTRE);

        assertThat(before.position()).hasToString(".../X../... o 3");
        assertThat(after.position()).hasToString(".../XO./... x 3");
        assertThat(after.undo()).isEqualTo(before).hasSameHashCodeAs(classic("4"));
    }

    @Test
    void aSkipPassesTheTurnAndIsKept() {
        Game game = classic("5,skip");

        assertThat(game.position()).hasToString(".../.X./... x 3");
        assertThat(game.turns()).containsExactly(new Turn.Move(CENTRE), new Turn.Skip());
        assertThat(game.turnCount()).isEqualTo(2);
        assertThat(game.lastMove()).isEmpty();
        assertThat(game.undo().lastMove()).contains(CENTRE);
        assertThat(game).hasToString("5,skip");
    }

    @Test
    void theStarterIsRemembered() {
        assertThat(Games.of(Rules.CLASSIC, Mark.O, "1").starter()).isEqualTo(Mark.O);
        assertThat(Games.of(Rules.CLASSIC, Mark.O, "1,skip").starter()).isEqualTo(Mark.O);
    }

    @Test
    void gamesDifferByTheirOrderOfMovesAndPositionsDoNot() {
        assertThat(classic("1,2,3")).isNotEqualTo(classic("3,2,1")).isNotEqualTo(classic("1,2"));
        assertThat(classic("1,2,3").position()).isEqualTo(classic("3,2,1").position());
        assertThat(classic("1").position())
                .isNotEqualTo(classic("1,skip").position())
                .isNotEqualTo(classic("2").position())
                .isNotEqualTo(Games.of(new Rules(3, 3, 2), Mark.X, "1").position());
    }

    @Test
    void squaresAndRulesAreEqualByEveryPart() {
        assertThat(CENTRE)
                .isEqualTo(new Square(1, 1))
                .hasSameHashCodeAs(new Square(1, 1))
                .isNotIn(new Square(1, 2), new Square(2, 1), "b2");
        assertThat(Rules.CLASSIC).isEqualTo(Rules.of(3, 3)).hasSameHashCodeAs(Rules.of(3, 3));
        assertThat(Rules.CLASSIC).isNotIn(new Rules(4, 3, 3), new Rules(3, 4, 3), new Rules(3, 3, 2), "3x3");
    }

    @Test
    void aRefusedMoveSaysWhy() {
        Game won = classic("1,4,2,5,3");

        assertRefused(() -> classic("5").play(CENTRE), Reason.TAKEN, "square 5 (b2) is already taken by X");
        assertRefused(() -> classic("").play(new Square(3, 0)), Reason.OFF_BOARD, "a4 is off the board");
        assertRefused(() -> Rules.CLASSIC.square(10), Reason.OFF_BOARD, "10 is off the board");
        assertRefused(() -> Rules.CLASSIC.square(0), Reason.OFF_BOARD, "0 is off the board");
        assertRefused(() -> Rules.CLASSIC.numberOf(new Square(0, 3)), Reason.OFF_BOARD, "d1 is off the board");
        assertRefused(() -> won.play(new Square(2, 2)), Reason.GAME_OVER, "the game is already over");
        assertRefused(() -> won.play(new Turn.Skip()), Reason.GAME_OVER, "the game is already over");
    }

    @Test
    void thereIsNothingToUndoAtTheStart() {
        assertThatIllegalStateException().isThrownBy(() -> classic("").undo());
    }

    private static void assertRefused(ThrowingCallable move, Reason reason, String message) {
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(move)
                .withMessageStartingWith(message)
                .matches(refusal -> refusal.reason() == reason);
    }
}
