package tictactoe.check.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Rules;
import tictactoe.game.Square;

class SyllabusTest {
    @Test
    void everyGameIsLegalAndPlayedToItsEnd() {
        assertThat(Syllabus.GAMES)
                .hasSize(44)
                .allMatch(moves -> play(moves).position().isOver());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachPlayerHoldsEveryThreeSquaresInSomeGame(boolean starter) {
        assertThat(Syllabus.subsets(Syllabus.SQUARES, 3))
                .hasSize(84)
                .allMatch(three -> Syllabus.GAMES.stream()
                        .map(game -> Syllabus.hasLine(three) ? game : game.subList(0, game.size() - 1))
                        .anyMatch(game -> Syllabus.movesOf(starter, game).containsAll(three)));
    }

    @Test
    void eitherPlayerCanBeGivenALineAfterTheSameFirstMove() {
        assertThat(Syllabus.LINES).hasSize(8).allSatisfy(line -> {
            assertThat(play(Syllabus.winOn(line, true)).position().outcome()).contains(new Outcome.Win(Mark.X, line));
            assertThat(play(Syllabus.winOn(line, false)).position().outcome()).contains(new Outcome.Win(Mark.O, line));
            assertThat(Syllabus.winOn(line, true))
                    .startsWith(Syllabus.winOn(line, false).get(0));
        });
    }

    private static Game play(List<Square> moves) {
        Game game = Game.start(Rules.CLASSIC, Mark.X);
        for (Square move : moves) {
            game = game.play(move);
        }
        return game;
    }
}
