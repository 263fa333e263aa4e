package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Notation.parsePosition;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.engine.search.Deadline;
import tictactoe.engine.tactics.ForcedWin;
import tictactoe.engine.tactics.Tactics;
import tictactoe.engine.tactics.Threats;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.testing.Games;

class TacticsTest {
    private static final Position NINE_FOURS = parsePosition("...O....../.....O..O./XOXX..O..O/...OO...../.....O..../"
            + "O...OX...X/X.OXO.XO../X.X......X/XX...XOX../.XO...X.OX x 5");

    private static final Position NEEDS_THREES = parsePosition(
            "........./........./......X../.OXXXO.../...XO..../XOOOOX.../........./.X......./......... o 5");

    @Provide
    Arbitrary<Position> midGames() {
        return MidGames.any();
    }

    @Property(seed = "1", tries = 200)
    void minimaxConfirmsEveryProofAndFindsNoForkThatWasMissed(@ForAll("midGames") Position position) {
        Mark mover = position.toMove();
        List<MoveValue> truth = Minimax.moves(position);

        Optional<ForcedWin> win = Tactics.forcedWin(position, Looks.deadline(10_000));
        Optional<ForcedWin> loss = Tactics.forcedLoss(position, Looks.deadline(10_000));

        if (win.isPresent()) {
            MoveValue first = truth.get(position.moves().indexOf(win.get().move()));
            assertThat(wins(first, mover, win.get().plies())).isTrue();
            assertEndsInAWin(position, win.get(), mover);
        } else {
            assertThat(truth).noneMatch(move -> wins(move, mover, 3));
        }
        if (loss.isPresent()) {
            assertThat(truth)
                    .allMatch(move -> wins(move, mover.opponent(), loss.get().plies()));
            assertEndsInAWin(position, loss.get(), mover.opponent());
        }
    }

    @Property(seed = "2", tries = 100)
    void aGuessNeverWalksIntoAQuickLossThatAnotherMoveAvoids(@ForAll("midGames") Position position) {
        List<Square> safe = Minimax.moves(position).stream()
                .filter(move -> !wins(move, position.toMove().opponent(), 6))
                .map(MoveValue::square)
                .toList();

        assertThat(Tactics.bestGuesses(position, position.moves(), Looks.deadline(3_000)))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .isSubsetOf(safe.isEmpty() ? position.moves() : safe);
    }

    @Test
    void findsALongRunOfFours() {
        ForcedWin win = Tactics.forcedWin(NINE_FOURS, Looks.deadline(10_000)).orElseThrow();

        assertThat(win.plies()).isEqualTo(19);
        assertEndsInAWin(NINE_FOURS, win, Mark.X);
        assertThat(guesses(NINE_FOURS, 10_000)).containsExactly(win.move().toString());
    }

    @Test
    void findsAWinThatNeedsThrees() {
        ForcedWin win = Tactics.forcedWin(NEEDS_THREES, Looks.deadline(10_000)).orElseThrow();

        assertEndsInAWin(NEEDS_THREES, win, Mark.O);
        assertThat(Tactics.forcedLoss(NEEDS_THREES.play(win.move()), Looks.deadline(10_000)))
                .isPresent();
        assertThat(guesses(NEEDS_THREES, 10_000)).containsExactly(win.move().toString());
    }

    @ParameterizedTest
    @CsvSource({".........,4", "XOOO.....,6", ".OOO.....,"})
    void counterThreatsDelayOrRefuteTwoThrees(String row, Integer plies) {
        Position position = parsePosition(Boards.padded(9, "/...X/...X/.XXX////" + row + " o 5"));

        assertThat(Tactics.forcedLoss(position, Looks.deadline(10_000)).map(ForcedWin::plies))
                .isEqualTo(Optional.ofNullable(plies));
    }

    @Test
    void twoThreatsAreALossInTwo() {
        assertThat(Tactics.forcedLoss(parsePosition("XX./XO./..O o"), Looks.deadline(100)))
                .map(ForcedWin::plies)
                .contains(2);
    }

    @Test
    void theBoundOnALossAlsoCoversIgnoringTheThreat() {
        ForcedWin loss = Tactics.forcedLoss(
                        parsePosition(".....O/....../X..X../....../X..... o 4"), Looks.deadline(2_000))
                .orElseThrow();

        assertThat(loss.line()).hasSize(12);
        assertThat(loss.plies()).isEqualTo(16);
    }

    /** A guess has no right answer, so this is its signature: a change that is meant to be neutral must keep it. */
    @ParameterizedTest
    @CsvSource({
        "h8 i9, g8 i8 i7 g9 h7 h9 f9 e10 j7 k7 j8 j6 k9 h6 f8 f7 i6 j5 h5 k8 i5 e8 e9 d9",
        "h8 h9 j8, g8 i9 i10 j11 j10 h10 g11 g9 f10 k7 l6 l8 f7 e6 f8 f9 e9 d8 h12 i13 g7 d10 k8 d7"
    })
    void theSameWorkGivesTheSameGame(String opening, String sequel) {
        Position position = Games.of(Rules.of(15, 15), Mark.X, opening).position();
        for (String move : sequel.split(" ", -1)) {
            assertThat(guesses(position, 3_000)).endsWith(move);
            position = position.play(Notation.parseSquare(move, position.rules()));
        }
    }

    @Test
    void aProofStopsByItselfWhenNothingIsLeftToTry() {
        Deadline deadline = Looks.deadline(10_000);

        assertThat(Tactics.forcedWin(parsePosition(".../.../... x"), deadline)).isEmpty();
        assertThat(deadline.passed()).isFalse();
    }

    @Test
    void withNoTimeAProofSeesAForkAndNothingDeeper() {
        assertThat(Tactics.forcedWin(parsePosition("X.O/.O./..X x"), Looks.deadline(0)))
                .map(ForcedWin::plies)
                .contains(3);
        assertThat(Tactics.forcedWin(NINE_FOURS, Looks.deadline(0))).isEmpty();
        assertThat(Tactics.forcedWin(NEEDS_THREES, Looks.deadline(0))).isEmpty();
    }

    @Test
    void aFinishedGameHasNoProof() {
        assertThat(Tactics.forcedWin(parsePosition("XXX/OO./X.. o"), Looks.deadline(100)))
                .isEmpty();
        assertThat(Tactics.forcedLoss(parsePosition("XXX/X.O/... o"), Looks.deadline(100)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"OXXXX//XOOOO x 5, f1", "OXXX//XOOOO x 5, f3", "O//X x 2, b2 b3 a2 a4 b4"})
    void withNoTimeAGuessTakesAWinOrElseBlocks(String corner, String squares) {
        assertThat(guesses(parsePosition(Boards.padded(19, corner)), 0)).containsExactlyInAnyOrder(squares.split(" "));
    }

    @Test
    void aGuessBlocksAnOpenThree() {
        Position position = parsePosition(Boards.padded(15, "O////...XXX///.......O o 5"));

        assertThat(guesses(position, 2_000)).isSubsetOf("c5", "g5");
    }

    @Test
    void aGuessStopsAWinByThreesThatLiesBeyondItsLookahead() {
        Position position = parsePosition(Boards.padded(10, "///...X.O/...OOXO/...XXO/...XX o 5"));

        assertThat(Tactics.forcedWin(position.skip(), Looks.deadline(1_000))).isPresent();
        assertThat(Tactics.bestGuesses(position, position.moves(), Looks.deadline(3_000)))
                .allMatch(move -> Tactics.forcedWin(position.play(move), Looks.deadline(1_000))
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8", "h8,i9,h9", "h8,h9,j8", "g7,h8,i7"})
    void guessesGoingSecondBeatAPlayerWhoTakesTheMostAppealingSquare(String opening) {
        Position position = Games.of(Rules.of(15, 15), Mark.X, opening).position();
        while (!position.isOver()) {
            List<Square> moves = position.toMove() == Mark.O
                    ? Tactics.bestGuesses(position, position.moves(), Looks.deadline(2_000))
                    : new Threats(position).mostAppealing(position.moves(), 1);
            position = position.play(moves.get(0));
        }

        assertThat(((Outcome.Win) position.outcome().orElseThrow()).winner()).isEqualTo(Mark.O);
    }

    @Test
    void aGuessKeepsToItsCandidatesAndOffersAllThatAreEqual() {
        Position empty = parsePosition(".../.../... x");
        List<Square> corners = List.of(new Square(0, 0), new Square(2, 2));
        List<Square> idle = List.of(new Square(0, 0), new Square(0, 1));

        assertThat(Tactics.bestGuesses(empty, corners, Looks.deadline(100_000))).containsExactlyElementsOf(corners);
        assertThat(Tactics.bestGuesses(NINE_FOURS, idle, Looks.deadline(2_000)))
                .isNotEmpty()
                .isSubsetOf(idle);
    }

    private static List<String> guesses(Position position, int looks) {
        return Tactics.bestGuesses(position, position.moves(), Looks.deadline(looks)).stream()
                .map(Square::toString)
                .toList();
    }

    private static boolean wins(MoveValue move, Mark winner, int plies) {
        return move.value() == Value.winFor(winner) && move.plies().getAsInt() <= plies;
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
