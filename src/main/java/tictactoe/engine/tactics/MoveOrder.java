package tictactoe.engine.tactics;

import static tictactoe.engine.tactics.Grid.other;

import tictactoe.game.Rules;

/** Ranks squares by their appeal: what a side gains by taking one, and what it denies to the other side. */
final class MoveOrder {
    /** Both outweigh any distance from the centre, which only breaks ties. */
    private static final int GAINED = 160;

    private static final int DENIED = 120;

    private final Grid grid;
    private final int[] onEmptyBoard;
    private final int ofEmptyLine;

    MoveOrder(Grid grid) {
        this.grid = grid;
        ofEmptyLine = appealOfLine(0, 0);
        Rules rules = grid.rules();
        onEmptyBoard = new int[rules.squareCount()];
        for (int square = 0; square < onEmptyBoard.length; square++) {
            int offCentre = Math.abs(2 * (square / rules.columns()) + 1 - rules.rows())
                    + Math.abs(2 * (square % rules.columns()) + 1 - rules.columns());
            onEmptyBoard[square] = grid.lines().through(square).length * ofEmptyLine - offCentre;
        }
    }

    int[] bestFirst(int side, int[] squares) {
        return best(side, squares, squares.length);
    }

    /** Returns up to {@code count} of these free squares, the most appealing first. */
    int[] best(int side, int[] squares, int count) {
        int[] appeal = appeal(side);
        int[] best = new int[Math.min(count, squares.length)];
        for (int seen = 0; seen < squares.length; seen++) {
            int place = Math.min(seen, best.length);
            for (; place > 0 && appeal[best[place - 1]] < appeal[squares[seen]]; place--) {
                if (place < best.length) {
                    best[place] = best[place - 1];
                }
            }
            if (place < best.length) {
                best[place] = squares[seen];
            }
        }
        return best;
    }

    /** Most lines of a large board are empty, so it is quickest to start from the empty board and correct the rest. */
    private int[] appeal(int side) {
        int[] appeal = onEmptyBoard.clone();
        for (int line = 0; line < grid.lines().count(); line++) {
            int own = grid.marksOn(line, side);
            int theirs = grid.marksOn(line, other(side));
            if (own + theirs > 0) {
                int change = appealOfLine(own, theirs) - ofEmptyLine;
                for (int square : grid.lines().squaresOf(line)) {
                    appeal[square] += change;
                }
            }
        }
        return appeal;
    }

    private int appealOfLine(int own, int theirs) {
        return (theirs == 0 ? GAINED * gain(own) : 0) + (own == 0 ? DENIED * gain(theirs) : 0);
    }

    private int gain(int marks) {
        return grid.worthOfLine(marks + 1) - grid.worthOfLine(marks);
    }
}
