package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tictactoe.testing.Games;

class WinTest {
    @Provide
    Arbitrary<Game> games() {
        return Games.any();
    }

    @Property(seed = "1", tries = 400)
    void aGameEndsExactlyWhenANaiveScanSaysSo(@ForAll("games") Game game) {
        Board board = game.position().board();
        Optional<Outcome> outcome = game.position().outcome();
        for (Mark mark : Mark.values()) {
            assertThat(outcome.orElse(null) instanceof Outcome.Win win && win.winner() == mark)
                    .isEqualTo(hasLine(board, mark));
            if (game.turnCount() > 0) {
                assertThat(hasLine(game.undo().position().board(), mark)).isFalse();
            }
        }
        assertThat(outcome.equals(Optional.of(new Outcome.Draw())))
                .isEqualTo(!board.toString().contains(".") && !hasLine(board, Mark.X) && !hasLine(board, Mark.O));
    }

    @Property(seed = "2", tries = 200)
    void theWinningLineHoldsTheLastMoveAndOnlyTheWinnersMarks(@ForAll("games") Game game) {
        if (game.position().outcome().orElse(null) instanceof Outcome.Win win) {
            assertThat(win.line())
                    .contains(game.lastMove().orElseThrow())
                    .hasSizeGreaterThanOrEqualTo(game.rules().k())
                    .allMatch(square -> game.position().board().markAt(square).equals(Optional.of(win.winner())));
        }
    }

    @Example
    void aBoardThatIsGivenWholeIsWonByWhoeverHasTheLine() {
        List<Square> line = List.of(new Square(0, 1), new Square(0, 2));

        assertThat(Notation.parsePosition("OXX x 2").outcome()).contains(new Outcome.Win(Mark.X, line));
        assertThat(Notation.parsePosition("XOO x 2").outcome()).contains(new Outcome.Win(Mark.O, line));
    }

    @Example
    void aLineLongerThanKWinsWhole() {
        Position position = Notation.parsePosition("XX.XX x 3").play(new Square(0, 2));

        assertThat(position.outcome())
                .contains(new Outcome.Win(Mark.X, position.rules().squares()));
    }

    @Example
    void aLineDoesNotWrapRoundTheEdge() {
        assertThat(Notation.parsePosition("..XX/X.../.... o 3").isOver()).isFalse();
    }

    private static boolean hasLine(Board board, Mark mark) {
        Rules rules = board.rules();
        List<int[]> steps = List.of(new int[] {0, 1}, new int[] {1, 0}, new int[] {1, 1}, new int[] {-1, 1});
        return rules.squares().stream()
                .anyMatch(start -> steps.stream()
                        .anyMatch(step -> IntStream.range(0, rules.k()).allMatch(i -> {
                            int row = start.row() + i * step[0];
                            int column = start.column() + i * step[1];
                            return rules.contains(row, column)
                                    && board.markAt(new Square(row, column)).equals(Optional.of(mark));
                        })));
    }
}
