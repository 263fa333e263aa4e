package tictactoe.console;

import java.util.OptionalInt;
import tictactoe.game.Outcome;
import tictactoe.game.Rules;
import tictactoe.lab.Lab;
import tictactoe.match.Match;
import tictactoe.text.Printable;
import tictactoe.text.Words;
import tictactoe.view.LabGrid;
import tictactoe.view.Terminal;

/** The numbered lab: a move is one integer from 1 to 9, alone on its line. */
final class NumberedDialect extends LineDialect {
    NumberedDialect(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void greet(Match match) {
        terminal.println("Type the number of a free square. Anything else costs you the turn.");
    }

    @Override
    public void showBoard(Match match) {
        terminal.println("\n" + LabGrid.numbered(match.game().position().board(), terminal.style()));
    }

    @Override
    public void prompt(Match match) {
        String player = terminal.style().of(match.toMove(), "Player " + match.toMove());
        terminal.print(player + ", choose a square (1-9): ");
    }

    @Override
    Action interpret(String answer, Match match) {
        Rules rules = match.game().rules();
        OptionalInt number = Words.integer(answer);
        if (number.isEmpty()) {
            String fault = Words.of(answer).size() > 1 ? " is not one integer alone" : " is not an integer";
            return new Action.Invalid(Printable.quote(answer) + fault);
        }
        if (number.getAsInt() < 1 || number.getAsInt() > rules.squareCount()) {
            return new Action.Invalid(Printable.quote(answer) + " is out of range: the squares are 1 to 9");
        }
        return new Action.Move(rules.square(number.getAsInt()));
    }

    @Override
    public void announce(Outcome outcome, Match match) {
        terminal.println(Lab.lastLine(outcome));
    }
}
