package tictactoe.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tictactoe.game.Notation;
import tictactoe.game.Position;
import tictactoe.testing.OutsideData;

class SolverOutsideDataTest {
    private static final Duration AMPLE = Duration.ofMinutes(10);

    private final Solver solver = new Solver();

    /** CloudWalk gives each move's value for the mover, and how many marks the board holds when the game ends. */
    @Test
    void agreesWithCloudWalkOnAll16167MovesOfThreeByThree() throws IOException {
        List<String> lines = OutsideData.lines("cloudwalk/minimax.tsv");
        int moves = 0;
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            Position position = Notation.parsePosition(fields[0].replaceAll("(...)(?=.)", "$1/") + " " + fields[1]);
            int free = position.moves().size();
            if (free > 0) {
                assertThat(describe(position, move -> {
                            int value = Integer.signum(Minimax.score(move, position.toMove()));
                            return value + ":" + (9 - free + move.plies().orElse(free));
                        }))
                        .as(line)
                        .isEqualTo(fields[2]);
            }
            moves += free;
        }
        assertThat(moves).isEqualTo(16_167);
    }

    @Test
    void agreesWithPlainAlphaBetaOnLargerBoards() throws IOException {
        List<String> lines = OutsideData.lines("positions.tsv");
        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            String[] fields = line.split("\t", -1);
            Position position = Notation.parsePosition(fields[0]);

            assertThat(solver.solve(position, AMPLE).value()).as(line).hasToString(fields[1]);
            assertThat(describe(
                            position,
                            move -> move.value() == Value.DRAW
                                    ? "draw"
                                    : move.value().toString() + move.plies().orElseThrow()))
                    .as(line)
                    .isEqualTo(fields[2]);
        }
    }

    private String describe(Position position, Function<MoveValue, String> result) {
        return solver.solveMoves(position, AMPLE).stream()
                .map(move -> position.rules().numberOf(move.square()) + ":" + result.apply(move))
                .collect(joining(" "));
    }
}
