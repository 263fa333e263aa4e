package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Rules;
import tictactoe.game.Square;

class RoundsTest {
    private final Map<Square, Integer> workLeft = new HashMap<>();
    private long now;

    @Test
    void aHardMoveDoesNotStarveTheEasyOnesAfterIt() {
        assertThat(attempt(1_000_000, 10, 10)).containsOnlyKeys(square(2), square(3));
    }

    @Test
    void aHardMoveDoesNotStarveOneThatIsWaitingForMoreTime() {
        assertThat(attempt(400, 10, 1_000_000)).containsOnlyKeys(square(1), square(2));
    }

    @Test
    void aHardMoveGetsTheTimeThatTheEasyOnesLeft() {
        assertThat(attempt(900, 10, 10)).hasSize(3);
    }

    @Test
    void aMoveThatGaveUpEarlyIsNotTriedAgain() {
        Rounds.attempt(Rules.CLASSIC.squares(), deadline(), (move, share) -> {
            now++;
            return Optional.empty();
        });

        assertThat(now).isEqualTo(9);
    }

    private Map<Square, Boolean> attempt(int... work) {
        for (int i = 0; i < work.length; i++) {
            workLeft.put(square(i + 1), work[i]);
        }
        return Rounds.attempt(Rules.CLASSIC.squares().subList(0, work.length), deadline(), (move, share) -> {
            while (!share.passed()) {
                now++;
                if (workLeft.merge(move, -1, Integer::sum) == 0) {
                    return Optional.of(true);
                }
            }
            return Optional.empty();
        });
    }

    private Deadline deadline() {
        return Deadline.after(Duration.ofNanos(1000), () -> now);
    }

    private static Square square(int number) {
        return Rules.CLASSIC.square(number);
    }
}
