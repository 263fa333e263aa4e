package tictactoe.game;

import org.jspecify.annotations.Nullable;

/**
 * A place on a board. Its number depends on the board's width: see {@link Rules#numberOf}.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Square(int row, int column) {
    /** Refuses a square that no board has. */
    public Square {
        if (row < 0 || row >= Rules.MAX_SIDE || column < 0 || column >= Rules.MAX_SIDE) {
            throw new IllegalArgumentException("no board has a square at row " + row + ", column " + column);
        }
    }

    // A record's own equals is linked on first use, which would add a third to the time that a game takes to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && row == square.row && column == square.column;
    }

    @Override
    public int hashCode() {
        return row * Rules.MAX_SIDE + column;
    }

    /** Returns the square's name: the column's letter, then the row's number, with {@code a1} at the top left. */
    @Override
    public String toString() {
        return Character.toString('a' + column) + (row + 1);
    }
}
