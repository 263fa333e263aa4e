package tictactoe.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import tictactoe.engine.proof.Answer;
import tictactoe.engine.proof.LiveLines;
import tictactoe.engine.proof.Proof;
import tictactoe.engine.proof.Prover;
import tictactoe.engine.search.Deadline;
import tictactoe.engine.tactics.Tactics;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** Chooses among the moves of one open position, given what has been proved of it. */
final class BestMoves {
    private final Prover prover;
    private final Position position;
    private final Mark us;
    private final Mark them;

    /** The wins in one if there are any, or else the blocks of a loss in one, or else every move. */
    private final List<Square> candidates;

    BestMoves(Prover prover, Position position) {
        this.prover = prover;
        this.position = position;
        us = position.toMove();
        them = us.opponent();
        List<Square> wins = new LiveLines(position.board(), us).winningSquares();
        List<Square> urgent = wins.isEmpty() ? new LiveLines(position.board(), them).winningSquares() : wins;
        candidates = urgent.isEmpty() ? position.moves() : urgent;
    }

    /** Returns the best of the moves that keep a proved result, as far as there is time to tell them apart. */
    List<Square> keeping(Proof proof, Deadline deadline) {
        if (candidates.size() == 1 || position.play(candidates.get(0)).isOver()) {
            return candidates;
        }
        if (proof.isWonBy(us)) {
            return shortestWins(proof.move().orElseThrow(), deadline);
        }
        return proof.isWonBy(them) ? longestDefences(deadline) : bestDraws(proof, deadline);
    }

    /** Returns a move that keeps a proved result, at once. */
    Square anyKeeping(Proof proof) {
        return proof.move()
                .orElseGet(
                        () -> guess(candidates, Deadline.after(Duration.ZERO)).get(0));
    }

    /** Returns the best guesses where no result is proved, leaving out the moves that are proved to lose. */
    List<Square> guesses(Deadline deadline) {
        if (candidates.size() == 1 || !prover.reaches(position)) {
            return guess(candidates, deadline);
        }
        Map<Square, Boolean> loses = ask(candidates, deadline.share(0.3), this::theyWin);
        List<Square> hopeful = those(candidates, move -> !loses.getOrDefault(move, false));
        return guess(hopeful.isEmpty() ? candidates : hopeful, deadline);
    }

    private List<Square> shortestWins(Square someWin, Deadline deadline) {
        for (int moves = 2; ; moves++) {
            Answer answer = prover.winsWithin(moves, position, us, deadline);
            if (answer.yes()) {
                int rest = moves - 1;
                Map<Square, Boolean> wins =
                        ask(candidates, deadline, (after, share) -> prover.winsWithin(rest, after, us, share));
                Square found = answer.move().orElseThrow();
                return those(candidates, move -> move.equals(found) || wins.getOrDefault(move, false));
            }
            if (!answer.no()) {
                return List.of(someWin);
            }
        }
    }

    private List<Square> longestDefences(Deadline deadline) {
        Deadline proving = deadline.share(0.7);
        List<Square> standing = candidates;
        for (int moves = 1; ; moves++) {
            int limit = moves;
            Map<Square, Boolean> falls =
                    ask(standing, proving, (after, share) -> prover.winsWithin(limit, after, them, share));
            List<Square> left = those(standing, move -> !falls.getOrDefault(move, false));
            if (left.isEmpty()) {
                return standing;
            }
            if (left.size() == 1 || falls.size() < standing.size()) {
                return guess(left, deadline);
            }
            standing = left;
        }
    }

    private List<Square> bestDraws(Proof draw, Deadline deadline) {
        if (position.moves().size() <= Odds.MAX_FREE) {
            return Odds.bestMoves(position);
        }
        if (draw.move().isEmpty()) {
            return guess(candidates, deadline);
        }
        Square found = draw.move().get();
        Map<Square, Boolean> loses = ask(candidates, deadline.share(0.5), this::theyWin);
        return guess(those(candidates, move -> move.equals(found) || !loses.getOrDefault(move, true)), deadline);
    }

    private Answer theyWin(Position after, Deadline deadline) {
        return prover.wins(after, them, deadline);
    }

    /** Asks a question of the position after each move, and returns the answers that were proved. */
    private Map<Square, Boolean> ask(
            List<Square> moves, Deadline deadline, BiFunction<Position, Deadline, Answer> question) {
        return Rounds.attempt(
                moves,
                deadline,
                (move, share) -> Optional.of(question.apply(position.play(move), share))
                        .filter(Answer::isProved)
                        .map(Answer::yes));
    }

    private List<Square> guess(List<Square> moves, Deadline deadline) {
        return moves.size() == 1 ? moves : Tactics.bestGuesses(position, moves, deadline);
    }

    private static List<Square> those(List<Square> moves, Predicate<Square> test) {
        return moves.stream().filter(test).toList();
    }
}
