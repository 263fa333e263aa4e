package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.MOVER;
import static tictactoe.engine.tactics.Grid.WAITER;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.search.Deadline;

/**
 * Chooses among moves in rounds, each one level deeper, so that it can stop at any moment. A round looks for a win by
 * threats, then scores the leading moves, and lets none take the lead that loses to the other side's threats.
 */
final class Guess {
    private static final int ROUNDS = 10;

    /** How many moves a round scores, not counting those that turn out to lose. */
    private static final int WIDTH = 14;

    private final Grid grid;
    private final Deadline deadline;
    private final Threes threes;
    private final AlphaBeta alphaBeta;

    /** The candidates that are not thought to lose, the most promising first. It always keeps at least one. */
    private final List<Integer> hopes = new ArrayList<>();

    Guess(Grid grid, int[] candidates, Deadline deadline) {
        this.grid = grid;
        this.deadline = deadline;
        Fours fours = new Fours(grid, deadline);
        threes = new Threes(grid, fours, deadline);
        alphaBeta = new AlphaBeta(grid, fours, deadline);
        for (int move : new MoveOrder(grid).bestFirst(MOVER, candidates)) {
            hopes.add(move);
        }
    }

    /** Returns the equally best candidates, none of which may complete a line. */
    List<Integer> best() {
        List<Integer> leaders = List.of(hopes.get(0));
        for (int depth = 0; depth < ROUNDS && hopes.size() > 1; depth++) {
            Variation win = ownWin(depth);
            if (win != null && hopes.contains(win.square())) {
                return List.of(win.square());
            }
            if (deadline.passed()) {
                break;
            }
            leaders = round(depth, leaders);
        }
        return leaders;
    }

    /** A board thick with fours can have too many runs of them to try, so some time is kept back for defence. */
    private @Nullable Variation ownWin(int depth) {
        return depth == 0 ? new Fours(grid, deadline.share(0.7)).shortestWin(MOVER) : threes.attack(MOVER, depth);
    }

    /** Returns the new leaders. Cut short, it has still scored the old ones first, so its answer is no worse. */
    private List<Integer> round(int depth, List<Integer> oldLeaders) {
        List<Integer> leaders = new ArrayList<>();
        List<Integer> lost = new ArrayList<>();
        int best = -AlphaBeta.WIN;
        for (int i = 0; i < hopes.size() && i - lost.size() < WIDTH; i++) {
            int move = hopes.get(i);
            int score = score(move, depth, best);
            if (deadline.passed()) {
                break;
            }
            if (AlphaBeta.isLoss(score)) {
                lost.add(move);
            }
            if (score > best) {
                best = score;
                leaders.clear();
            }
            if (score == best) {
                leaders.add(move);
            }
        }
        hopes.removeAll(lost);
        if (AlphaBeta.isLoss(best) && !hopes.isEmpty()) {
            return lost.isEmpty() ? oldLeaders : List.of(hopes.get(0));
        }
        hopes.removeAll(leaders);
        hopes.addAll(0, leaders);
        return leaders;
    }

    private int score(int move, int depth, int best) {
        int score = alphaBeta.score(move, depth, best - 1);
        if (score < best || AlphaBeta.isLoss(score)) {
            return score;
        }
        grid.play(MOVER, move);
        Variation refutation = threes.attack(WAITER, depth);
        grid.undo(MOVER, move);
        return refutation == null ? score : refutation.plies() + 1 - AlphaBeta.WIN;
    }
}
