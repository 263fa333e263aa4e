package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;

/** Large positions for tests, written by their top left corner. */
final class Boards {
    private Boards() {}

    /** Returns the position with free squares added on the right and below, to make a square of this side. */
    static String padded(int side, String corner) {
        String[] fields = corner.split(" ", 2);
        List<String> rows = new ArrayList<>(List.of(fields[0].split("/", -1)));
        while (rows.size() < side) {
            rows.add("");
        }
        rows.replaceAll(row -> row + ".".repeat(side - row.length()));
        return String.join("/", rows) + " " + fields[1];
    }
}
