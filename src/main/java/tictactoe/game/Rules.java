package tictactoe.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The shape of the board and the length of a winning line.
 *
 * @param rows from 1 to {@value #MAX_SIDE}
 * @param columns from 1 to {@value #MAX_SIDE}
 * @param k a line of this many marks or more wins; from 1 to the longer side
 */
public record Rules(int rows, int columns, int k) {
    /** The most rows or columns that a board may have. */
    public static final int MAX_SIDE = 19;

    /** Three in a row on 3x3. */
    public static final Rules CLASSIC = new Rules(3, 3, 3);

    /** Refuses a side or a {@code k} that is out of range. */
    public Rules {
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a board's sides go from 1 to " + MAX_SIDE + ", so " + rows + "x" + columns + " is not possible");
        }
        if (k < 1 || k > Math.max(rows, columns)) {
            throw new IllegalArgumentException("on a " + rows + "x" + columns + " board k goes from 1 to "
                    + Math.max(rows, columns) + ", so " + k + " is not possible");
        }
    }

    /**
     * Returns the rules with the usual {@code k} for the board: 5 once both sides reach 7, 4 once both reach 4, and
     * otherwise 3, or the longer side if that is less.
     */
    public static Rules of(int rows, int columns) {
        int shorter = Math.min(rows, columns);
        int usual = shorter >= 7 ? 5 : shorter >= 4 ? 4 : 3;
        return new Rules(rows, columns, Math.min(usual, Math.max(rows, columns)));
    }

    /** Returns the rows and columns as {@link Notation#parseSize} reads them, such as {@code 4x9}. */
    public String size() {
        return rows + "x" + columns;
    }

    /** Returns how many squares the board has. */
    public int squareCount() {
        return rows * columns;
    }

    /** Returns every square, in the order of their numbers. */
    public List<Square> squares() {
        List<Square> squares = new ArrayList<>();
        for (int number = 1; number <= squareCount(); number++) {
            squares.add(square(number));
        }
        return List.copyOf(squares);
    }

    /** Returns whether the board has a square at this row and column, both counted from 0. */
    public boolean contains(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /**
     * Returns the square with this number, counting from 1, row by row from the top left.
     *
     * @throws IllegalMoveException if the board has no such square
     */
    public Square square(int number) {
        if (number < 1 || number > squareCount()) {
            throw IllegalMoveException.offBoard(String.valueOf(number), this);
        }
        return new Square((number - 1) / columns, (number - 1) % columns);
    }

    /**
     * Returns the number of a square, counting from 1, row by row from the top left.
     *
     * @throws IllegalMoveException if the board has no such square
     */
    public int numberOf(Square square) {
        require(square);
        return square.row() * columns + square.column() + 1;
    }

    // Written out for the same reason as Square's.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && rows == rules.rows && columns == rules.columns && k == rules.k;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, columns, k);
    }

    void require(Square square) {
        if (!contains(square.row(), square.column())) {
            throw IllegalMoveException.offBoard(square.toString(), this);
        }
    }
}
