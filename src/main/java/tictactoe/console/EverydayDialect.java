package tictactoe.console;

import java.time.Duration;
import java.util.Locale;
import tictactoe.engine.Coach;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.match.Match;
import tictactoe.match.Seat;
import tictactoe.view.ReasonText;
import tictactoe.view.Terminal;
import tictactoe.view.TextBoard;

/** The game that no lab prescribes: any board, squares by number or name, and a few commands. */
final class EverydayDialect extends LineDialect {
    private static final String COMMANDS = """
              hint   suggests a move and says why
              undo   takes back your last move
              help   shows this
              quit   stops the game\
            """;

    private final Duration thinkingTime;

    EverydayDialect(Terminal terminal, Duration thinkingTime) {
        super(terminal);
        this.thinkingTime = thinkingTime;
    }

    @Override
    public void greet(Match match) {
        Rules rules = match.game().rules();
        terminal.println(terminal.style().bold("Tic-tac-toe") + ": " + rules.k() + " in a row wins. " + players(match));
        if (match.hasPerson()) {
            terminal.println("Type a square (" + example(rules) + "), or hint, undo, help or quit.");
        }
    }

    private static String players(Match match) {
        if (match.x() instanceof Seat.Machine x && match.o() instanceof Seat.Machine o) {
            return "The computer plays X (" + x.level() + ") and O (" + o.level() + ").";
        }
        for (Mark mark : Mark.values()) {
            if (match.seat(mark) instanceof Seat.Machine machine) {
                return "The computer plays " + mark + " (" + machine.level() + ").";
            }
        }
        return "Playing alone? Start with --computer.";
    }

    private static String example(Rules rules) {
        Square centre = new Square(rules.rows() / 2, rules.columns() / 2);
        return rules.numberOf(centre) + " or " + centre;
    }

    @Override
    public void showBoard(Match match) {
        terminal.println("\n" + TextBoard.draw(match.game(), terminal.style()));
    }

    @Override
    public void prompt(Match match) {
        terminal.print(terminal.style().of(match.toMove(), match.status()) + ": ");
    }

    @Override
    Action interpret(String answer, Match match) {
        return switch (answer.toLowerCase(Locale.ROOT)) {
            case "hint" -> reply(hint(match.game().position()));
            case "help", "?" -> reply(help(match.game().rules()));
            case "undo" -> Action.Command.UNDO;
            case "quit", "q", "exit" -> Action.Command.QUIT;
            default -> move(answer, match.game().rules());
        };
    }

    private String hint(Position position) {
        return ReasonText.hint(new Coach().hint(position, thinkingTime), position);
    }

    private static String help(Rules rules) {
        return "Get " + rules.k() + " in a row: across, down or on a diagonal. To move, type a square's number\n"
                + "(from 1, row by row) or its column and row: the middle is " + example(rules) + ".\n" + COMMANDS;
    }

    private Action reply(String text) {
        terminal.println(text);
        return Action.Command.ASK_AGAIN;
    }

    private static Action move(String answer, Rules rules) {
        try {
            return new Action.Move(Notation.parseSquare(answer, rules));
        } catch (IllegalArgumentException wrong) {
            return Action.Invalid.of(wrong);
        }
    }

    @Override
    public void announce(Outcome outcome, Match match) {
        terminal.println(
                outcome instanceof Outcome.Win win
                        ? terminal.style().of(win.winner(), match.status() + "!")
                        : terminal.style().bold("It's a draw."));
    }
}
