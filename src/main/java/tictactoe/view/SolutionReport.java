package tictactoe.view;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.MoveValue;
import tictactoe.engine.Solution;
import tictactoe.engine.Value;
import tictactoe.game.Position;

/**
 * All that is shown of one solved position.
 *
 * @param moves absent unless every move was asked for
 */
public record SolutionReport(Position position, Solution solution, Optional<List<MoveValue>> moves) {
    /** Lets the moves settle a value that was left unknown, so that the two never disagree. */
    public SolutionReport {
        if (solution.value() == Value.UNKNOWN && moves.isPresent()) {
            Value win = Value.winFor(position.toMove());
            List<Value> bestFirst = List.of(
                    win,
                    Value.UNKNOWN,
                    Value.DRAW,
                    Value.winFor(position.toMove().opponent()));
            solution = moves.get().stream()
                    .min(Comparator.comparing(move -> bestFirst.indexOf(move.value())))
                    .filter(best -> best.value() != Value.UNKNOWN)
                    .map(best -> new Solution(best.value(), Optional.of(best.square())))
                    .orElse(solution);
        }
    }
}
