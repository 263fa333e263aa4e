package tictactoe.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.GameValues.Moment;
import tictactoe.engine.GameValues.Step;
import tictactoe.engine.search.Deadline;
import tictactoe.engine.tactics.ForcedWin;
import tictactoe.engine.tactics.Tactics;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Square;
import tictactoe.game.Turn;

/**
 * Reviews one game: first the value of every position, then the evidence for each turn that may have changed it. It
 * works backwards, since late positions are quick to prove and leave their results in the solver's table.
 */
final class Reviewer {
    private final Solver solver;
    private final GameValues values;

    Reviewer(Solver solver, GameValues values) {
        this.solver = solver;
        this.values = values;
    }

    List<ReviewedTurn> review(Deadline deadline) {
        proveValues(deadline.share(0.75));
        List<Step> turning = new ArrayList<>(values.steps().stream()
                .distinct()
                .filter(step -> bare(step).isNotable())
                .toList());
        Map<Step, ReviewedTurn> explained = new HashMap<>();
        while (!turning.isEmpty() && !deadline.passed()) {
            Deadline share = deadline.share(1 / Math.sqrt(turning.size()));
            Step latest = turning.remove(turning.size() - 1);
            explained.put(latest, explain(latest, share));
        }
        return values.steps().stream()
                .map(step -> explained.getOrDefault(step, bare(step)))
                .toList();
    }

    /** A quick look at every position, a long one where the proofs stop, and then what is left for all the rest. */
    private void proveValues(Deadline deadline) {
        proveEach(deadline.share(0.3));
        for (Moment moment : values.open()) {
            if (moment.bordersKnown()) {
                prove(moment, deadline.share(0.3));
            }
        }
        proveEach(deadline);
    }

    private void proveEach(Deadline deadline) {
        List<Moment> open = values.open();
        for (int i = 0; i < open.size(); i++) {
            prove(open.get(i), deadline.share(1.0 / (open.size() - i)));
        }
    }

    private void prove(Moment moment, Deadline deadline) {
        if (moment.isOpen() && !deadline.passed()) {
            // On a large board, trying only the defences to a threat is far quicker than trying every move.
            Position position = moment.position();
            boolean lost = Tactics.forcedLoss(position, deadline.share(0.5)).isPresent();
            moment.settle(lost ? Value.winFor(position.toMove().opponent()) : solver.value(position, deadline));
        }
    }

    private ReviewedTurn explain(Step step, Deadline deadline) {
        boolean loses = step.after().value() == step.loss();
        Optional<WinningLine> line =
                winningLine((loses ? step.after() : step.before()).position(), deadline.share(0.6));
        if (step.verdict() != Verdict.UNKNOWN) {
            return entry(step, betterMoves(step.before(), deadline), Optional.empty(), line);
        }
        return entry(step, List.of(), loses ? guess(step, deadline) : Optional.empty(), line);
    }

    private static ReviewedTurn bare(Step step) {
        return entry(step, List.of(), Optional.empty(), Optional.empty());
    }

    private static ReviewedTurn entry(
            Step step, List<Square> better, Optional<Square> guess, Optional<WinningLine> line) {
        Moment before = step.before();
        return new ReviewedTurn(
                before.position(),
                step.turn(),
                step.verdict(),
                before.value(),
                step.after().value(),
                better,
                guess,
                line);
    }

    /** Plays out a win of the side to move: by threats where it can, since a person can follow those. */
    private Optional<WinningLine> winningLine(Position start, Deadline deadline) {
        Mark winner = start.toMove();
        List<Square> moves = new ArrayList<>();
        Position position = start;
        while (!position.isOver()) {
            boolean attacking = position.toMove() == winner;
            Optional<ForcedWin> byThreats =
                    attacking ? Tactics.forcedWin(position, deadline.share(0.5)) : Optional.empty();
            if (byThreats.isPresent()) {
                moves.addAll(byThreats.get().line());
                break;
            }
            Choice choice = solver.bestMoves(position, deadline.share(0.5));
            if (attacking && choice.value() != Value.winFor(winner)) {
                return Optional.empty();
            }
            moves.add(choice.moves().get(0));
            position = position.play(choice.moves().get(0));
        }
        return Optional.of(new WinningLine(start, moves));
    }

    private List<Square> betterMoves(Moment moment, Deadline deadline) {
        Position position = moment.position();
        Choice best = solver.bestMoves(position, deadline.share(0.5));
        List<Square> moves = position.moves();
        List<Square> better = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Square move = moves.get(i);
            Deadline share = deadline.share(1.0 / (moves.size() - i));
            if ((best.value() == moment.value() && best.moves().contains(move))
                    || (!share.passed() && solver.value(position.play(move), share) == moment.value())) {
                better.add(move);
            }
        }
        return better;
    }

    private static Optional<Square> guess(Step step, Deadline deadline) {
        Position position = step.before().position();
        Square move = Tactics.bestGuesses(position, position.moves(), deadline.share(0.6))
                .get(0);
        boolean loses = step.turn().equals(new Turn.Move(move))
                || Tactics.forcedWin(position.play(move), deadline).isPresent();
        return loses ? Optional.empty() : Optional.of(move);
    }
}
