package tictactoe.console;

import java.io.IOException;
import java.util.Optional;
import tictactoe.game.Square;
import tictactoe.match.Match;
import tictactoe.text.Line;
import tictactoe.view.Terminal;
import tictactoe.view.TextBoard;

/** A dialect in which each line is one answer. Blank lines and surrounding spaces mean nothing. */
abstract class LineDialect implements Dialect {
    final Terminal terminal;

    LineDialect(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract Action interpret(String answer, Match match);

    @Override
    public final Action read(Match match) throws IOException {
        Optional<Line> next = terminal.in().next();
        if (next.isEmpty()) {
            return Action.Command.END_OF_INPUT;
        }
        Line line = next.get();
        Optional<String> defect = line.defect();
        if (defect.isPresent()) {
            return new Action.Invalid(defect.get());
        }
        return line.isBlank() ? Action.Command.ASK_AGAIN : interpret(line.text().strip(), match);
    }

    @Override
    public final String spell(Square square, Match match) {
        return TextBoard.label(square, match.game().rules());
    }
}
