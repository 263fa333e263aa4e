package tictactoe.engine.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Board;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

class ProverTest {
    private final Deadline ample = Deadline.after(Duration.ofMinutes(10));
    private final Prover prover = new Prover();

    @Test
    void aSideWithNoLineLeftCannotWinHoweverManyTheOtherHas() {
        Board board = Board.empty(new Rules(19, 19, 19));
        for (int i = 0; i < 19; i++) {
            board = board.with(new Square(i, 2 * i % 19), Mark.X);
        }
        Position position = Position.of(board, Mark.O);

        assertThat(new Prover().reaches(position)).isFalse();
        assertThat(new Prover().wins(position, Mark.O, ample).no()).isTrue();
    }

    @Test
    void aFullTableSlowsTheSearchButDoesNotEndIt() {
        Prover cramped = new Prover(0);

        assertThat(cramped.wins(empty(5, 5, 4), Mark.X, ample).no()).isTrue();
        assertThat(prover.wins(empty(5, 5, 4), Mark.X, ample).no()).isTrue();
        assertThat(cramped.nodes()).isGreaterThan(prover.nodes());
    }

    @Test
    void whatItLearnsServesLaterPositions() {
        Position later = empty(7, 4, 4).play(new Square(3, 1));
        Prover fresh = new Prover();
        fresh.wins(later, Mark.X, ample);
        prover.wins(empty(7, 4, 4), Mark.X, ample);
        long before = prover.nodes();

        assertThat(prover.wins(later, Mark.X, ample).no()).isTrue();
        assertThat(prover.nodes() - before).isLessThan(fresh.nodes() / 10);
    }

    @Test
    void whatItLearnsServesEarlierPositions() {
        Prover fresh = new Prover();
        fresh.wins(empty(7, 4, 4), Mark.X, ample);
        prover.wins(empty(7, 4, 4).play(new Square(3, 1)), Mark.X, ample);
        long before = prover.nodes();

        assertThat(prover.wins(empty(7, 4, 4), Mark.X, ample).no()).isTrue();
        assertThat(prover.nodes() - before).isLessThan(fresh.nodes());
    }

    @Test
    void itReachesSixtyFourSquaresThatMatterAndNoMore() {
        Position sixtyFive = empty(5, 13, 5);

        assertThat(prover.reaches(sixtyFive)).isFalse();
        assertThat(prover.solve(sixtyFive, ample)).isEmpty();
        assertThat(prover.reaches(sixtyFive.play(new Square(0, 0)))).isTrue();
    }

    @Test
    void whatWasLearntOfOneGameIsNotUsedForAnother() {
        Position sixtyFive = empty(5, 13, 5);

        for (Position earlier : List.of(sixtyFive.play(new Square(0, 0)), empty(5, 5, 5))) {
            assertThat(prover.reaches(earlier)).isTrue();
            assertThat(prover.reaches(sixtyFive)).isFalse();
        }
    }

    @Test
    void aShortWinIsInReachWhereTheWholeGameIsNot() {
        Position oneMark = empty(19, 19, 3).play(new Square(9, 9)).skip();

        assertThat(prover.winsWithin(1, oneMark, Mark.X, ample).no()).isTrue();
        assertThat(prover.winsWithin(2, oneMark, Mark.X, ample).yes()).isTrue();
        assertThat(prover.winsWithin(3, oneMark, Mark.X, ample).isProved()).isFalse();
    }

    private static Position empty(int rows, int columns, int k) {
        return Position.of(Board.empty(new Rules(rows, columns, k)), Mark.X);
    }
}
