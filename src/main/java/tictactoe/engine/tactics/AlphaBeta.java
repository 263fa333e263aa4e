package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.other;

import tictactoe.engine.search.Deadline;

/** Scores a position by looking a few moves ahead. It tries only the most appealing moves, so it proves nothing. */
final class AlphaBeta {
    /** The score of a win with no move left to play. Each ply to go takes one off. */
    static final int WIN = 100_000_000;

    private static final int WIDTH = 8;
    private static final int FOURS = 4;

    private final Grid grid;
    private final Fours fours;
    private final MoveOrder order;
    private final Deadline deadline;

    AlphaBeta(Grid grid, Fours fours, Deadline deadline) {
        this.grid = grid;
        this.fours = fours;
        this.deadline = deadline;
        order = new MoveOrder(grid);
    }

    static boolean isLoss(int score) {
        return score < -WIN / 2;
    }

    /**
     * Returns the score of a move that does not end the game: exact if it is above {@code floor}, and meaningless once
     * the deadline has passed.
     */
    int score(int move, int depth, int floor) {
        return scoreOf(Grid.MOVER, move, depth, 0, floor, WIN);
    }

    private int scoreOf(int side, int move, int depth, int ply, int alpha, int beta) {
        grid.play(side, move);
        int score = -search(other(side), depth, ply + 1, -beta, -alpha);
        grid.undo(side, move);
        return score;
    }

    private int search(int side, int depth, int ply, int alpha, int beta) {
        Variation win = fours.win(side, FOURS);
        if (win != null) {
            return WIN - ply - win.plies();
        }
        int[] blocks = grid.wins(other(side));
        if (blocks.length > 0) {
            // A forced reply costs no depth, so a four cannot push bad news out of sight.
            return scoreOf(side, blocks[0], depth, ply, alpha, beta);
        }
        if (depth == 0 || deadline.passed()) {
            return evaluate(side);
        }
        int[] moves = moves(side);
        int best = moves.length == 0 ? 0 : -WIN;
        for (int i = 0; i < moves.length && best < beta; i++) {
            best = Math.max(best, scoreOf(side, moves[i], depth - 1, ply, Math.max(alpha, best), beta));
        }
        return best;
    }

    private int[] moves(int side) {
        Variation threat = fours.win(other(side), FOURS);
        if (threat != null) {
            return order.bestFirst(side, fours.defences(other(side), threat));
        }
        return order.best(side, grid.freeSquares(), WIDTH);
    }

    /** The lines of the side to move count for more, since it is the first to add to them. */
    private int evaluate(int side) {
        return 3 * grid.worth(side) - 2 * grid.worth(other(side));
    }
}
