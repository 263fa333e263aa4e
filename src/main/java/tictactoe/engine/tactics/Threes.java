package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.other;

import org.jspecify.annotations.Nullable;
import tictactoe.engine.search.Deadline;

/**
 * Finds wins by fours and threes. It tries only some of the attacker's moves, so it can miss a win. It answers every
 * move of the defender's, counter-threats included, so a win that it finds is proved.
 */
final class Threes {
    /** The longest run of fours that is looked for after each three. */
    private static final int FOURS = 8;

    private final Grid grid;
    private final Fours fours;
    private final MoveOrder order;
    private final Deadline deadline;
    private final Failures failures;

    Threes(Grid grid, Fours fours, Deadline deadline) {
        this.grid = grid;
        this.fours = fours;
        this.deadline = deadline;
        order = new MoveOrder(grid);
        failures = new Failures(grid.freeSquares().length);
    }

    /** Looks ever deeper for a win for the attacker, whichever side is to move, until there is nothing left to try. */
    @Nullable
    Variation deepen(int attacker, int toMove) {
        for (int depth = 0; ; depth++) {
            long cutOffs = failures.cutOffs();
            Variation win = toMove == attacker ? attack(attacker, depth) : defend(attacker, depth);
            if (win != null || failures.cutOffs() == cutOffs || deadline.passed()) {
                return win;
            }
        }
    }

    /** Returns a win for the side to move, which may make {@code depth} threats before its last run of fours. */
    @Nullable
    Variation attack(int attacker, int depth) {
        Variation byFours = fours.win(attacker, FOURS);
        if (byFours != null) {
            return byFours;
        }
        int[] blocks = grid.wins(other(attacker));
        if (blocks.length > 0) {
            return attackWith(attacker, blocks[0], depth);
        }
        if (failures.rulesOut(grid.hash(attacker), depth)) {
            return null;
        }
        long cutOffs = failures.cutOffs();
        for (int move : order.bestFirst(attacker, grid.squaresOfLines(attacker, 2, 3))) {
            Variation win = attackWith(attacker, move, depth - 1);
            if (win != null || deadline.passed()) {
                return win;
            }
        }
        failures.add(grid.hash(attacker), depth, cutOffs);
        return null;
    }

    private @Nullable Variation attackWith(int attacker, int move, int depth) {
        grid.play(attacker, move);
        Variation win = defend(attacker, depth);
        grid.undo(attacker, move);
        return win == null ? null : win.after(move);
    }

    /** Returns the longest defence of the side to move, if all of them lose. */
    private @Nullable Variation defend(int attacker, int depth) {
        if (grid.wins(other(attacker)).length > 0) {
            return null;
        }
        int[] threats = grid.wins(attacker);
        if (threats.length > 0) {
            return threats.length > 1 ? Variation.twoThreats(threats) : defendWith(attacker, threats[0], depth);
        }
        Variation ifIgnored = fours.win(attacker, FOURS);
        if (ifIgnored == null) {
            return null;
        }
        Variation longest = null;
        for (int move : fours.defences(attacker, ifIgnored)) {
            Variation win = deadline.passed() ? null : defendWith(attacker, move, depth);
            if (win == null) {
                return null;
            }
            longest = longest == null || win.plies() > longest.plies() ? win : longest;
        }
        return longest == null ? null : longest.lastingAtLeast(ifIgnored.plies() + 1);
    }

    private @Nullable Variation defendWith(int attacker, int move, int depth) {
        grid.play(other(attacker), move);
        Variation win = attack(attacker, depth);
        grid.undo(other(attacker), move);
        return win == null ? null : win.after(move);
    }
}
