package tictactoe.engine.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import tictactoe.game.Mark;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/**
 * A board that a search changes in place. It counts the marks on every line, so a move costs one step for each line
 * through its square. A line is <em>live</em> for a side while the other side has no mark on it.
 */
final class Grid {
    /** The side to move in the position that the grid was made from. */
    static final int MOVER = 0;

    static final int WAITER = 1;

    /** Live lines are listed once they lack no more marks than this. */
    private static final int MOST_LACKING = 3;

    /** What a live line is worth on top of its count of marks, by how many marks it lacks. */
    private static final int[] URGENCY = {2000, 200, 50, 12, 1};

    private static final int[] NONE = {};

    private final Rules rules;
    private final int k;
    private final Lines lines;
    private final boolean[] taken;
    private final int[][] marksOnLine;
    private final IntSet[][] linesLacking = new IntSet[2][MOST_LACKING + 1];
    private final int[] worthByMarks;
    private final int[] worth = new int[2];
    private final long[] keys;
    private final IntSet found;
    private long hash;

    Grid(Position position) {
        rules = position.rules();
        k = rules.k();
        lines = new Lines(rules);
        taken = new boolean[rules.squareCount()];
        marksOnLine = new int[2][lines.count()];
        found = new IntSet(taken.length);
        keys = new long[2 * taken.length];
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < keys.length; i++) {
            keys[i] = random.nextLong();
        }
        worthByMarks = new int[k + 1];
        for (int marks = 1; marks <= k; marks++) {
            worthByMarks[marks] = marks + (k - marks < URGENCY.length ? URGENCY[k - marks] : 0);
        }
        for (int side = MOVER; side <= WAITER; side++) {
            for (int lacking = 0; lacking <= MOST_LACKING; lacking++) {
                linesLacking[side][lacking] = new IntSet(lines.count());
            }
            for (int line = 0; line < lines.count(); line++) {
                enter(side, line, 0);
            }
        }
        for (int square = 0; square < taken.length; square++) {
            Optional<Mark> owner = position.board().markAt(square(square));
            if (owner.isPresent()) {
                play(owner.get() == position.toMove() ? MOVER : WAITER, square);
            }
        }
    }

    static int other(int side) {
        return 1 - side;
    }

    void play(int side, int square) {
        taken[square] = true;
        hash ^= keys[2 * square + side];
        for (int line : lines.through(square)) {
            int own = marksOnLine[side][line]++;
            int theirs = marksOnLine[other(side)][line];
            if (theirs == 0) {
                leave(side, line, own);
                enter(side, line, own + 1);
            }
            if (own == 0) {
                leave(other(side), line, theirs);
            }
        }
    }

    void undo(int side, int square) {
        taken[square] = false;
        hash ^= keys[2 * square + side];
        for (int line : lines.through(square)) {
            int own = --marksOnLine[side][line];
            int theirs = marksOnLine[other(side)][line];
            if (theirs == 0) {
                leave(side, line, own + 1);
                enter(side, line, own);
            }
            if (own == 0) {
                enter(other(side), line, theirs);
            }
        }
    }

    private void enter(int side, int line, int marks) {
        worth[side] += worthByMarks[marks];
        if (k - marks <= MOST_LACKING) {
            linesLacking[side][k - marks].add(line);
        }
    }

    private void leave(int side, int line, int marks) {
        worth[side] -= worthByMarks[marks];
        if (k - marks <= MOST_LACKING) {
            linesLacking[side][k - marks].remove(line);
        }
    }

    /** Returns a hash of the marks and the side to move. */
    long hash(int toMove) {
        return toMove == MOVER ? hash : ~hash;
    }

    /** Returns the squares where this side would complete a line. */
    int[] wins(int side) {
        return squaresOfLines(side, 1, 1);
    }

    /** Returns the free squares of this side's live lines that lack from {@code fewest} to {@code most} marks. */
    int[] squaresOfLines(int side, int fewest, int most) {
        found.clear();
        for (int lacking = fewest; lacking <= most; lacking++) {
            IntSet listed = linesLacking[side][lacking];
            for (int i = 0; i < listed.size(); i++) {
                findFree(listed.get(i));
            }
        }
        return foundSquares();
    }

    /** Returns the squares where this side would newly threaten to win, were it to take a free square. */
    int[] threatsAfter(int side, int square) {
        found.clear();
        for (int line : lines.through(square)) {
            if (marksOnLine[side][line] == k - 2 && marksOnLine[other(side)][line] == 0) {
                findFree(line);
            }
        }
        if (found.size() > 0) {
            found.remove(square);
        }
        return foundSquares();
    }

    int[] freeSquares() {
        found.clear();
        for (int square = 0; square < taken.length; square++) {
            if (!taken[square]) {
                found.add(square);
            }
        }
        return foundSquares();
    }

    private void findFree(int line) {
        for (int square : lines.squaresOf(line)) {
            if (!taken[square]) {
                found.add(square);
            }
        }
    }

    private int[] foundSquares() {
        return found.size() == 0 ? NONE : found.toArray();
    }

    /** Returns the worth of all this side's live lines. */
    int worth(int side) {
        return worth[side];
    }

    int worthOfLine(int marks) {
        return worthByMarks[marks];
    }

    int marksOn(int line, int side) {
        return marksOnLine[side][line];
    }

    Lines lines() {
        return lines;
    }

    Rules rules() {
        return rules;
    }

    Square square(int square) {
        return rules.square(square + 1);
    }

    /** Returns the squares in the order of their numbers. */
    List<Square> squares(int[] squares) {
        int[] sorted = squares.clone();
        Arrays.sort(sorted);
        List<Square> list = new ArrayList<>();
        for (int square : sorted) {
            list.add(square(square));
        }
        return List.copyOf(list);
    }

    int[] indexes(List<Square> squares) {
        int[] indexes = new int[squares.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = rules.numberOf(squares.get(i)) - 1;
        }
        return indexes;
    }
}
