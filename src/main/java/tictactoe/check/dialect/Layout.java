package tictactoe.check.dialect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How a program draws its board: the lines from the top row to the bottom row, and the squares' places in them. */
final class Layout {
    /** A line of the empty board. A rule or a spacer has no squares. */
    record Row(String empty, List<Edit> squares) {
        Row {
            empty = Edit.pad(empty, squares.stream().mapToInt(Edit::end).max().orElse(0));
        }

        private String label(Edit square) {
            return empty.substring(square.start(), square.end());
        }

        private Pattern pattern() {
            StringBuilder regex = new StringBuilder();
            int from = 0;
            for (Edit square : squares) {
                regex.append(Pattern.quote(empty.substring(Math.min(from, square.start()), square.start())));
                regex.append("(" + Pattern.quote(label(square)) + "|.{"
                        + square.text().codePoints().count() + "})");
                from = square.end();
            }
            return Pattern.compile(regex + Pattern.quote(empty.substring(from).stripTrailing()) + "\\s*");
        }
    }

    /**
     * A board in a program's output.
     *
     * @param line where it starts
     * @param symbols what each square holds, row by row; empty text for a free one
     */
    record Sighting(int line, List<String> symbols) {}

    private final List<Row> rows;
    private final List<Pattern> patterns;
    private final List<String> labels;

    Layout(List<Row> rows) {
        this.rows = rows;
        patterns = rows.stream().map(Row::pattern).toList();
        labels = rows.stream()
                .flatMap(row -> row.squares().stream().map(row::label))
                .map(Edit::symbolIn)
                .toList();
    }

    int height() {
        return rows.size();
    }

    /** Returns what each square shows while it is free. */
    List<String> labels() {
        return labels;
    }

    /** Returns every board in these lines. The rules between the rows must match too, or spacers would pass as rows. */
    List<Sighting> find(List<String> lines) {
        return IntStream.rangeClosed(0, lines.size() - height())
                .mapToObj(top -> readAt(top, lines))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns whether a row has a mark to the right of its third square. */
    boolean isExceededIn(List<String> lines) {
        return rows.stream()
                .filter(row -> !row.squares().isEmpty())
                .anyMatch(row -> lines.stream()
                        .flatMap(line -> Edit.between(row.empty(), line).stream())
                        .anyMatch(edit -> row.squares().stream().allMatch(square -> edit.start() >= square.end())));
    }

    private Optional<Sighting> readAt(int top, List<String> lines) {
        List<String> symbols = new ArrayList<>();
        for (int i = 0; i < height(); i++) {
            Matcher row = patterns.get(i)
                    .matcher(Edit.pad(lines.get(top + i), rows.get(i).empty().length()) + "  ");
            if (!row.matches()) {
                return Optional.empty();
            }
            for (int group = 1; group <= row.groupCount(); group++) {
                String symbol = Edit.symbolIn(row.group(group));
                symbols.add(symbol.equals(labels.get(symbols.size())) ? "" : symbol);
            }
        }
        return Optional.of(new Sighting(top, symbols));
    }
}
