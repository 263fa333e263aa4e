package tictactoe.check.dialect;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import tictactoe.check.dialect.Layout.Row;

/**
 * Finds the board by laying the replies to the nine first moves over each other. What most of them agree on is the
 * empty board, and where one differs by a symbol there is a square:
 *
 * <pre>
 *   X| |      |X|      | |X           | |
 *    | |      | |      | |    ...     | |
 *    | |      | |      | |            | |X
 * </pre>
 */
final class Overlay {
    /** Three replies change a row and two may be odd, which leaves four to show it empty. */
    private static final int QUORUM = 4;

    private static final int LONGEST_LINE = 400;

    private Overlay() {}

    static Optional<Layout> of(List<List<String>> replies) {
        int height = replies.stream().mapToInt(List::size).max().orElse(0);
        List<Row> frame = new ArrayList<>();
        for (int i = 0; i < height && rows(frame).size() < 3; i++) {
            Row row = row(linesAt(i, replies));
            if (row.squares().size() == 9) {
                return Optional.of(new Layout(List.of(row)));
            }
            if (!frame.isEmpty() || !row.squares().isEmpty()) {
                frame.add(row);
            }
        }
        List<Row> rows = rows(frame);
        return rows.stream()
                .filter(row -> row.squares().size() == 3 && rows.size() == 3)
                .findFirst()
                .map(whole -> frame.stream().map(row -> completed(row, whole)).toList())
                .filter(lines ->
                        rows(lines).stream().allMatch(row -> row.squares().size() == 3))
                .map(Layout::new);
    }

    private static List<Row> rows(List<Row> frame) {
        return frame.stream().filter(row -> !row.squares().isEmpty()).toList();
    }

    private static List<String> linesAt(int index, List<List<String>> replies) {
        return replies.stream()
                .map(lines -> index < lines.size() && lines.get(index).length() <= LONGEST_LINE ? lines.get(index) : "")
                .toList();
    }

    /** A line that changes in one place only, as a prompt does with its player, holds no squares. */
    private static Row row(List<String> lines) {
        String commonest = commonest(lines);
        boolean agreed = Collections.frequency(lines, commonest) >= QUORUM;
        String empty = agreed ? commonest : commonestByPlace(lines);
        SortedMap<Integer, Edit> squares = new TreeMap<>();
        for (String line : lines) {
            // Digits that differ in every reply are the move being echoed.
            Edit.between(empty, line)
                    .filter(edit -> agreed || !Character.isDigit(edit.symbol().charAt(0)))
                    .ifPresent(edit -> squares.putIfAbsent(edit.start(), edit));
        }
        return new Row(empty, squares.size() < 2 ? List.of() : List.copyOf(squares.values()));
    }

    /** A faulty program may never mark some square. It then lies under or over the one in a whole row. */
    private static Row completed(Row row, Row whole) {
        List<Integer> starts = whole.squares().stream().map(Edit::start).toList();
        boolean fits = row.squares().size() == 2 && row.squares().stream().allMatch(at -> starts.contains(at.start()));
        return fits ? new Row(row.empty(), whole.squares()) : row;
    }

    private static String commonestByPlace(List<String> lines) {
        int width = commonest(lines.stream().map(String::length).toList());
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < width; i++) {
            int place = i;
            line.append(commonest(lines.stream()
                    .map(each -> place < each.length() ? each.charAt(place) : ' ')
                    .toList()));
        }
        return line.toString();
    }

    private static <T> T commonest(List<T> items) {
        Map<T, Long> counts = items.stream().collect(groupingBy(item -> item, LinkedHashMap::new, counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
