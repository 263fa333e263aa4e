package tictactoe.testing;

import java.util.List;

/** What a process left behind. */
public record Result(int exit, String out, String err) {
    public String lastLine() {
        List<String> lines = out.lines().toList();
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }
}
