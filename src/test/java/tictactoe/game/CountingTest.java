package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Any slip in the rules changes how many games there are. */
class CountingTest {
    private final Map<String, Integer> endings = new HashMap<>();
    private final Set<Position> positions = new HashSet<>();

    @Test
    void threeByThreeHas255168GamesThrough5478Positions() {
        walk(Game.start(Rules.CLASSIC, Mark.X).position());

        assertThat(endings).isEqualTo(Map.of("X", 131_184, "O", 77_904, "draw", 46_080));
        assertThat(positions).hasSize(5_478);
    }

    private void walk(Position position) {
        positions.add(position);
        position.outcome()
                .map(outcome ->
                        outcome instanceof Outcome.Win win ? win.winner().name() : "draw")
                .ifPresent(ending -> endings.merge(ending, 1, Integer::sum));
        position.moves().forEach(move -> walk(position.play(move)));
    }
}
