package tictactoe.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.game.Notation;
import tictactoe.game.Rules;
import tictactoe.text.Refusal;

/** The flags that choose a board, the same in every command. */
final class BoardOptions {
    @Option(names = "--board", paramLabel = "ROWSxCOLUMNS", description = "Sides from 1 to 19 (default: 3x3).")
    private @Nullable Rules size;

    @Option(names = "-k", paramLabel = "N", description = "How many in a row win (default: 3; 4 from 4x4; 5 from 7x7).")
    private @Nullable String k;

    boolean given() {
        return size != null || k != null;
    }

    Rules rules() {
        Rules usual = size == null ? Rules.CLASSIC : size;
        try {
            return k == null ? usual : Notation.parseK(k, usual);
        } catch (IllegalArgumentException outOfRange) {
            throw new Refusal("-k", outOfRange);
        }
    }
}
