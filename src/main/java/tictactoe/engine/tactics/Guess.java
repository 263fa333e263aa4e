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
    private static final int ROUNDS = 9;

    /** How many moves a round scores, not counting those that turn out to lose. */
    private static final int WIDTH = 14;

    private final Grid grid;
    private final Deadline deadline;
    private final Fours fours;
    private final Threes threes;
    private final AlphaBeta alphaBeta;

    /** The candidates that are not known to lose, the most promising first. */
    private final List<Integer> hopes = new ArrayList<>();

    private List<Integer> leaders = List.of();

    Guess(Grid grid, int[] candidates, Deadline deadline) {
        this.grid = grid;
        this.deadline = deadline;
        fours = new Fours(grid, deadline);
        threes = new Threes(grid, fours, deadline);
        alphaBeta = new AlphaBeta(grid, fours, deadline);
        for (int move : grid.bestFirst(MOVER, candidates)) {
            hopes.add(move);
        }
    }

    /** Returns the equally best candidates, none of which may end the game. */
    List<Integer> best() {
        Proof win = fours.shortestWin(MOVER);
        for (int depth = 0; !isCandidate(win) && depth < ROUNDS && hopes.size() > 1 && !deadline.passed(); depth++) {
            scoreHopes(depth);
            win = threes.attack(MOVER, depth + 1);
        }
        if (win != null && isCandidate(win)) {
            return List.of(win.square());
        }
        return leaders.isEmpty() ? List.of(hopes.get(0)) : leaders;
    }

    private boolean isCandidate(@Nullable Proof win) {
        return win != null && hopes.contains(win.square());
    }

    private void scoreHopes(int depth) {
        List<Integer> best = new ArrayList<>();
        List<Integer> lost = new ArrayList<>();
        int bestScore = -AlphaBeta.WIN;
        for (int i = 0; i < hopes.size() && i - lost.size() < WIDTH; i++) {
            int move = hopes.get(i);
            int score = alphaBeta.score(move, depth, bestScore - 1);
            if (score >= bestScore && !AlphaBeta.isLoss(score)) {
                score = unlessRefuted(move, depth, score);
            }
            if (deadline.passed()) {
                break;
            }
            if (AlphaBeta.isLoss(score)) {
                lost.add(move);
            }
            if (score > bestScore) {
                bestScore = score;
                best.clear();
            }
            if (score == bestScore) {
                best.add(move);
            }
        }
        hopes.removeAll(lost);
        if (hopes.isEmpty()) {
            hopes.add(best.get(0)); // All is lost, and this move holds out longest.
        }
        if (!AlphaBeta.isLoss(bestScore)) {
            leaders = best;
            hopes.removeAll(best);
            hopes.addAll(0, best);
        } else if (!lost.isEmpty()) {
            leaders = List.of();
        }
    }

    private int unlessRefuted(int move, int depth, int score) {
        grid.play(MOVER, move);
        Proof refutation = threes.attack(WAITER, depth);
        grid.undo(MOVER, move);
        return refutation == null ? score : refutation.plies() + 1 - AlphaBeta.WIN;
    }
}
