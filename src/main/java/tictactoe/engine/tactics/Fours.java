package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.other;

import org.jspecify.annotations.Nullable;
import tictactoe.engine.search.Deadline;

/** Finds wins by continuous fours: each move threatens to win at once, so each reply is forced, until a fork ends it. */
final class Fours {
    private final Grid grid;
    private final Deadline deadline;
    private final Failures failures;

    Fours(Grid grid, Deadline deadline) {
        this.grid = grid;
        this.deadline = deadline;
        failures = new Failures(grid.freeSquares().length);
    }

    /** Returns the shortest such win for the side to move, however long it is. */
    @Nullable
    Variation shortestWin(int side) {
        for (int depth = 1; ; depth++) {
            long cutOffs = failures.cutOffs();
            Variation win = win(side, depth);
            if (win != null || failures.cutOffs() == cutOffs || deadline.passed()) {
                return win;
            }
        }
    }

    /** Returns a win for the side to move that makes no more than {@code depth} fours. */
    @Nullable
    Variation win(int side, int depth) {
        int[] wins = grid.wins(side);
        if (wins.length > 0) {
            return Variation.winningMove(wins[0]);
        }
        int[] blocks = grid.wins(other(side));
        int[] moves = blocks.length == 0 ? grid.squaresOfLines(side, 2, 2) : blocks;
        if (blocks.length > 1 || moves.length == 0 || failures.rulesOut(grid.hash(side), depth)) {
            return null;
        }
        int[][] threats = new int[moves.length][];
        for (int i = 0; i < moves.length; i++) {
            threats[i] = grid.threatsAfter(side, moves[i]);
            if (threats[i].length > 1) {
                return Variation.twoThreats(threats[i]).after(moves[i]);
            }
        }
        long cutOffs = failures.cutOffs();
        for (int i = 0; i < moves.length; i++) {
            Variation win = threats[i].length == 1 ? winAfter(side, moves[i], threats[i][0], depth - 1) : null;
            if (win != null || deadline.passed()) {
                return win;
            }
        }
        failures.add(grid.hash(side), depth, cutOffs);
        return null;
    }

    private @Nullable Variation winAfter(int side, int four, int block, int depth) {
        grid.play(side, four);
        grid.play(other(side), block);
        Variation win = win(side, depth);
        grid.undo(other(side), block);
        grid.undo(side, four);
        return win == null ? null : win.after(block).after(four);
    }

    /**
     * Returns every square where one more mark of the defender's could spoil a win by fours. The mark must stand on a
     * square that the win uses, or else give the defender a four of its own at some point along the way. For that it
     * must lie on a line which, at that point, lacks only two marks.
     */
    int[] defences(int attacker, Variation win) {
        IntSet defences = new IntSet(grid.rules().squareCount());
        for (Variation step = win; step != null; step = step.rest()) {
            defences.add(step.square());
        }
        addCounterThreats(attacker, win, defences);
        return defences.toArray();
    }

    private void addCounterThreats(int attacker, Variation four, IntSet defences) {
        Variation block = four.rest();
        if (block == null || block.rest() == null) {
            return; // The attacker completes its line, so a threat comes too late.
        }
        for (int square : grid.squaresOfLines(other(attacker), 2, 2)) {
            defences.add(square);
        }
        grid.play(attacker, four.square());
        grid.play(other(attacker), block.square());
        addCounterThreats(attacker, block.rest(), defences);
        grid.undo(other(attacker), block.square());
        grid.undo(attacker, four.square());
    }
}
