package tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Board;
import tictactoe.game.Mark;
import tictactoe.game.Square;

/** The 3x3 grid that both labs prescribe. Every line ends with a line break. */
public final class LabGrid {
    private LabGrid() {}

    /** Draws free squares as blanks. As in the lab's text, every row ends with a space. */
    public static String blank(Board board) {
        List<String> squares = new ArrayList<>();
        for (Square square : board.rules().squares()) {
            Optional<Mark> mark = board.markAt(square);
            squares.add(mark.isPresent() ? mark.get().name() : " ");
        }
        return draw(squares, " \n");
    }

    /** Draws free squares as their numbers, and each mark in its colour. */
    public static String numbered(Board board, Style style) {
        List<String> squares = new ArrayList<>();
        for (Square square : board.rules().squares()) {
            Optional<Mark> mark = board.markAt(square);
            squares.add(
                    mark.isPresent()
                            ? style.of(mark.get(), mark.get().name())
                            : TextBoard.label(square, board.rules()));
        }
        return draw(squares, "\n");
    }

    private static String draw(List<String> squares, String rowEnd) {
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < squares.size(); first += 3) {
            rows.add(" " + String.join(" | ", squares.subList(first, first + 3)) + rowEnd);
        }
        return String.join("-----------\n", rows);
    }
}
