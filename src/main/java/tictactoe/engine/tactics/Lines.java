package tictactoe.engine.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tictactoe.game.Rules;

/** Every run of exactly {@code k} squares. A longer line holds one of them, so it needs no rule of its own. */
final class Lines {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final int[][] squares;
    private final int[][] through;

    Lines(Rules rules) {
        List<int[]> lines = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            for (int start = 0; start < rules.squareCount(); start++) {
                int lastRow = start / rules.columns() + (rules.k() - 1) * direction[0];
                int lastColumn = start % rules.columns() + (rules.k() - 1) * direction[1];
                if (rules.contains(lastRow, lastColumn)) {
                    lines.add(run(start, direction[0] * rules.columns() + direction[1], rules.k()));
                }
            }
        }
        squares = lines.toArray(new int[0][]);
        through = new int[rules.squareCount()][0];
        for (int line = 0; line < squares.length; line++) {
            for (int square : squares[line]) {
                through[square] = Arrays.copyOf(through[square], through[square].length + 1);
                through[square][through[square].length - 1] = line;
            }
        }
    }

    int count() {
        return squares.length;
    }

    int[] squaresOf(int line) {
        return squares[line];
    }

    int[] through(int square) {
        return through[square];
    }

    private static int[] run(int start, int step, int length) {
        int[] run = new int[length];
        for (int i = 0; i < length; i++) {
            run[i] = start + i * step;
        }
        return run;
    }
}
