package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.MOVER;
import static tictactoe.engine.tactics.Grid.WAITER;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** Proofs and guesses on a board of any size. A win in one and a block of one are seen even with no time left. */
public final class Tactics {
    private Tactics() {}

    /** Returns a proof by threats that the side to move wins. Finding none proves nothing. */
    public static Optional<ForcedWin> forcedWin(Position position, Deadline deadline) {
        if (position.isOver()) {
            return Optional.empty();
        }
        Grid grid = new Grid(position);
        Fours fours = new Fours(grid, deadline);
        Variation byFours = fours.shortestWin(MOVER);
        return describe(byFours != null ? byFours : new Threes(grid, fours, deadline).deepen(MOVER, MOVER), grid);
    }

    /** Returns a proof by threats that the side to move loses. Its line starts with that side's longest defence. */
    public static Optional<ForcedWin> forcedLoss(Position position, Deadline deadline) {
        if (position.isOver()) {
            return Optional.empty();
        }
        Grid grid = new Grid(position);
        return describe(new Threes(grid, new Fours(grid, deadline), deadline).deepen(WAITER, MOVER), grid);
    }

    /** Returns the equally best of some legal moves, as far as it can tell: always at least one. */
    public static List<Square> bestGuesses(Position position, List<Square> candidates, Deadline deadline) {
        Grid grid = new Grid(position);
        for (int side = MOVER; side <= WAITER; side++) {
            List<Square> urgent = new ArrayList<>(candidates);
            urgent.retainAll(grid.squares(grid.wins(side)));
            if (!urgent.isEmpty()) {
                return List.copyOf(urgent);
            }
        }
        List<Square> best = new ArrayList<>();
        for (int move : new Guess(grid, grid.indexes(candidates), deadline).best()) {
            best.add(grid.square(move));
        }
        return List.copyOf(best);
    }

    private static Optional<ForcedWin> describe(@Nullable Variation proof, Grid grid) {
        List<Square> line = new ArrayList<>();
        for (Variation step = proof; step != null; step = step.rest()) {
            line.add(grid.square(step.square()));
        }
        return proof == null ? Optional.empty() : Optional.of(new ForcedWin(List.copyOf(line), proof.plies()));
    }
}
