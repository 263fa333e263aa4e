package tictactoe.engine.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Notation;

class AlphaBetaTest {
    @Test
    void aResultScoresLessTheLongerItTakes() {
        Grid grid = new Grid(Notation.parsePosition("X.O/.O./..X x"));
        Deadline ample = Deadline.after(Duration.ofDays(1));
        AlphaBeta search = new AlphaBeta(grid, new Fours(grid, ample), ample);

        assertThat(search.score(6, 1, -AlphaBeta.WIN)).as("the fork").isEqualTo(AlphaBeta.WIN - 3);
        assertThat(search.score(1, 1, -AlphaBeta.WIN)).as("not blocking").isEqualTo(2 - AlphaBeta.WIN);
    }
}
