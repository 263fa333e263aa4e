package tictactoe.engine.proof;

import java.util.ArrayList;
import java.util.List;
import tictactoe.game.Board;
import tictactoe.game.Rules;
import tictactoe.game.Square;

/** A reflection or rotation that leaves an arena's base board as it is, and so maps each game in it to an equal one. */
final class Symmetry {
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLUMNS = 2;
    private static final int TRANSPOSE = 4;

    /** The image of each value of each byte of a set. */
    private final long[] images;

    private Symmetry(List<Square> squares, int motion, Rules rules) {
        images = new long[256 * ((squares.size() + 7) / 8)];
        for (int bit = 0; bit < squares.size(); bit++) {
            long image = 1L << squares.indexOf(move(squares.get(bit), motion, rules));
            int start = 256 * (bit / 8);
            int highest = 1 << (bit % 8);
            for (int lower = 0; lower < highest; lower++) {
                images[start + highest + lower] = images[start + lower] | image;
            }
        }
    }

    /** Returns all but the identity. */
    static Symmetry[] of(Board board, List<Square> squares) {
        Rules rules = board.rules();
        int motions = rules.rows() == rules.columns() ? 8 : 4;
        List<Symmetry> symmetries = new ArrayList<>();
        for (int motion = 1; motion < motions; motion++) {
            if (keeps(board, motion)) {
                symmetries.add(new Symmetry(squares, motion, rules));
            }
        }
        return symmetries.toArray(new Symmetry[0]);
    }

    long image(long set) {
        long image = 0;
        for (int start = 0; start < images.length; start += 256, set >>>= 8) {
            image |= images[start + (int) (set & 255)];
        }
        return image;
    }

    private static boolean keeps(Board board, int motion) {
        for (Square square : board.rules().squares()) {
            if (!board.markAt(square).equals(board.markAt(move(square, motion, board.rules())))) {
                return false;
            }
        }
        return true;
    }

    private static Square move(Square square, int motion, Rules rules) {
        int row = (motion & FLIP_ROWS) == 0 ? square.row() : rules.rows() - 1 - square.row();
        int column = (motion & FLIP_COLUMNS) == 0 ? square.column() : rules.columns() - 1 - square.column();
        return (motion & TRANSPOSE) == 0 ? new Square(row, column) : new Square(column, row);
    }
}
