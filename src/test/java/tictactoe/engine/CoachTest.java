package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import tictactoe.game.Square;

/** The hints themselves are tested through their words, in ReasonTextTest. */
class CoachTest {
    @Test
    void aMoveIsSaidToResistLongestOnlyWhenEveryDistanceIsProved() {
        MoveValue slow = new MoveValue(new Square(0, 0), Value.X, OptionalInt.of(6));
        MoveValue quick = new MoveValue(new Square(0, 1), Value.X, OptionalInt.of(4));
        MoveValue unproved = new MoveValue(new Square(0, 2), Value.UNKNOWN, OptionalInt.empty());

        assertThat(Coach.resistsLongest(slow.square(), List.of(slow, quick))).isTrue();
        assertThat(Coach.resistsLongest(quick.square(), List.of(slow, quick))).isFalse();
        assertThat(Coach.resistsLongest(slow.square(), List.of(slow, unproved))).isFalse();
    }
}
