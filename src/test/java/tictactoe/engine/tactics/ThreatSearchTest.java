package tictactoe.engine.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.engine.tactics.Samples.looks;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

class ThreatSearchTest {
    @Property(seed = "1", tries = 300)
    void plainMinimaxConfirmsEveryProof(
            @ForAll @IntRange(min = 3, max = 6) int rows,
            @ForAll @IntRange(min = 4, max = 6) int columns,
            @ForAll long seed) {
        Position position = Samples.quiet(new Rules(rows, columns, rows == 3 ? 3 : 4), 10, new Random(seed));
        PlainSearch plain = new PlainSearch();

        Optional<ForcedWin> win = Tactics.forcedWin(position, looks(10_000));
        Optional<ForcedWin> loss = Tactics.forcedLoss(position, looks(10_000));

        if (win.isPresent()) {
            assertThat(plain.moveWinsWithin(
                            position, win.get().move(), win.get().plies()))
                    .isTrue();
            assertEndsInAWin(position, win.get(), position.toMove());
        } else {
            assertThat(plain.winsWithin(position, 3)).isFalse();
        }
        if (loss.isPresent()) {
            assertThat(plain.losesWithin(position, loss.get().plies())).isTrue();
            assertEndsInAWin(position, loss.get(), position.toMove().opponent());
        }
    }

    private static void assertEndsInAWin(Position start, ForcedWin win, Mark winner) {
        Position end = start;
        for (Square move : win.line()) {
            end = end.play(move);
        }
        assertThat(((Outcome.Win) end.outcome().orElseThrow()).winner()).isEqualTo(winner);
        assertThat(win.line()).hasSizeLessThanOrEqualTo(win.plies());
    }
}
